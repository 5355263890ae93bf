import psutil
import pytest

from wordlab.runtime import cgroups, memory


@pytest.mark.parametrize(
    ("membership", "folder", "files"),
    [
        ("0::/user/app", "user", ("memory.max", "memory.current", "inactive_file")),
        (
            "5:cpu:/\n4:memory:/app",
            "memory",
            ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
        ),
    ],
)
def test_a_cap_on_an_enclosing_cgroup_counts(tmp_path, monkeypatch, membership, folder, files):
    limit, use, droppable = files
    (tmp_path / folder / "app").mkdir(parents=True)
    (tmp_path / folder / "app" / limit).write_text("max\n")
    for name, text in {limit: "9000\n", use: "5000\n", "memory.stat": f"anon 1\n{droppable} 500\n"}.items():
        (tmp_path / folder / name).write_text(text)
    (tmp_path / "cgroup").write_text(membership)
    monkeypatch.setattr(cgroups, "_MEMBERSHIP", tmp_path / "cgroup")
    monkeypatch.setattr(cgroups, "_CGROUPS", tmp_path)
    assert memory.available_memory() == 4500


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="no resource limits here")
def test_an_address_space_cap_counts(monkeypatch):
    cap = psutil.Process().memory_info().vms + 10**8
    limits = {psutil.RLIMIT_AS: cap, psutil.RLIMIT_DATA: psutil.RLIM_INFINITY}
    monkeypatch.setattr(psutil.Process, "rlimit", lambda _, resource: (limits[resource],) * 2)
    assert memory.available_memory() == pytest.approx(10**8, rel=0.2)
