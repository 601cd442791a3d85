"""Coverage-guided fuzzing of the readers. It needs atheris, which the tests do not:

    python -m tests.fuzz CORPUS -max_total_time=600

The first byte of an input picks the reader. What it finds belongs in `test_findings.py`.
"""

import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["ovtui"]):
    from ovtui.assets import asset
    from tests.fuzz.readers import READERS, read, seeds

NAMES = list(READERS)


def fill(corpus):
    corpus.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        tarfile.open(Path(__file__).parents[1] / "recordings/stores-0.5.2.tar.gz") as tar,
    ):
        tar.extractall(folder, filter="data")
        for name, inputs in seeds(Path(folder, "stores-0.5.2"), asset("sample_data")).items():
            for number, data in enumerate(inputs):
                (corpus / f"{name}-{number}").write_bytes(bytes([NAMES.index(name)]) + data)


def try_one(data):
    if data:
        read(NAMES[data[0] % len(NAMES)], data[1:])


corpus = Path(sys.argv[1])
fill(corpus)
atheris.Setup([sys.argv[0], "-timeout=10", "-max_len=8192", f"-artifact_prefix={corpus}-", *sys.argv[1:]], try_one)
atheris.Fuzz()
