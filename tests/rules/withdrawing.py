from ovtui.formats import uris


class Texts:
    """Files for the withdrawal rules, from a dictionary."""

    def __init__(self, texts):
        self._texts = texts

    def text(self, uri):
        return self._texts.get(uri)

    def names(self, directory):
        prefix = uris.join(directory, "")
        return list({uri.removeprefix(prefix).split("/")[0] for uri in self._texts if uri.startswith(prefix)}) or None

    def known_fields(self, directory):
        return {}

    def memories_holding(self, root, needle):
        return [uri for uri in self._texts if uris.is_under(uri, root) and not uri.endswith(uris.SIDECARS)]
