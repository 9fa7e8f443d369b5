import pytest
from hypothesis import settings

from tftd.engine.language import set_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test speaks English and has a saves folder of its own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TFTD_HOME", str(folder))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "en_GB.UTF-8")
    set_language("en")
    yield folder
    set_language("en")


@pytest.fixture
def tftd(capsys, monkeypatch):
    """Run the command in this process: tftd("check", path, stdin="") gives (status, output)."""
    import io

    from tftd.ui.cli.main import main

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(stdin))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run
