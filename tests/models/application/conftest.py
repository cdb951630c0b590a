import pytest


@pytest.fixture
def endpoint(tmp_path, env):
    def write(url, rest):
        (tmp_path / "app.yaml").write_text(f"url: {url}\n{rest}")
        return f"http/{tmp_path / 'app.yaml'}"

    return write
