"""What a credential looks like when someone has pasted it into a conversation. The patterns are RE2's."""

_NAME = r"(?i:password|passwd|secret|api[ _-]?key|access[ _-]?(?:key|token)|密码)"
# A value that is a word, a variable, a call or a placeholder has no digit where these want one.
_VALUE = r"(?:[A-Za-z0-9+/_!@#%-]{4,}[0-9][A-Za-z0-9+/_!@#%=-]{5,}|[A-Za-z0-9+/_!@#%-]{7,}[0-9][A-Za-z0-9+/_!@#%=-]*)"

SHAPES = {
    "a private key": r"-----BEGIN [A-Z ]*PRIVATE KEY-----(?:\s|\\n)*[A-Za-z0-9+/=]{8,}",
    "an AWS access key": r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    "a GitHub token": r"\b(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,})",
    "a Slack token": r"\bxox[abprs]-[A-Za-z0-9-]{20,}",
    "an API key": r"\b(?:sk-(?:\w+-)*\w{20,}|[sr]k_live_\w{16,}|AIza[\w-]{35}|hf_[A-Za-z0-9]{30}|glpat-\w{20})[\w-]*",
    "a signed token": r"\beyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}",
    "a bearer token": r"\bBearer [\w.~+/-]{10,}[0-9][\w.~+/=-]{10,}",
    "a password in a URL": r"://[^\s/:@]+:[^\s/@$<{\[*]{6,}@",
    "a password or key": rf"{_NAME}[\"']?(?: is | *[:=：] *|是)[\"'`]?{_VALUE}",
}
ANY_SHAPE = "|".join(f"(?:{pattern})" for pattern in SHAPES.values())
