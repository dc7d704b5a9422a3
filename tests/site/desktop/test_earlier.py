import pytest

from debloc_site.data.folder import DATABASE, POINTER_FILE, data_folder, usual_folder
from debloc_site.data.key import secret_key
from debloc_site.desktop.earlier import STORE, adopt_earlier_data
from debloc_site.desktop.shortcuts import make_shortcut
from debloc_site.desktop.status import Trouble


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.delenv("DEBLOC_DATA")
    for name in "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME":
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "Desktop").mkdir()
    return tmp_path


def with_data(folder, text="her classes"):
    folder.mkdir(parents=True)
    (folder / DATABASE).write_text(text)
    return folder


@pytest.fixture
def in_store(home):
    return with_data((home / STORE.replace("*", "3.12_x")).parent)


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_the_folder_that_her_old_icon_names_is_used_where_it_is(home, system):
    chosen = with_data(home / "l'école à 100%")
    make_shortcut(system, home / "Desktop", ["python", "serve"], {"DEBLOC_DATA": str(chosen)})
    adopt_earlier_data()
    assert data_folder() == chosen
    assert not any((home / "Desktop").iterdir())
    (put_away,) = chosen.glob("Dé-bloc.*.txt")
    assert "DEBLOC_DATA" in put_away.read_text()


@pytest.mark.parametrize("found_again", [True, False])
def test_she_is_told_when_her_classes_are_on_a_stick_that_is_out(home, found_again):
    icon = make_shortcut("win32", home / "Desktop", ["python"], {"DEBLOC_DATA": str(home / "usb")})
    with pytest.raises(Trouble, match="usb, which can’t be found"):
        adopt_earlier_data()
    with_data(home / "usb") if found_again else icon.unlink()
    adopt_earlier_data()
    assert data_folder() == (home / "usb" if found_again else usual_folder())


def test_a_pointer_that_a_full_disk_left_empty_leads_nowhere():
    usual_folder().mkdir()
    (usual_folder() / POINTER_FILE).touch()
    assert data_folder() == usual_folder()


@pytest.mark.parametrize("after_a_command", [False, True])
def test_data_is_moved_out_of_the_stores_python(home, in_store, after_a_command):
    if after_a_command:
        secret_key(usual_folder())
    make_shortcut("win32", home / "Desktop", ["python"], {"DEBLOC_DATA": str(usual_folder())})
    adopt_earlier_data()
    assert (data_folder() / DATABASE).read_text() == "her classes"
    assert not in_store.exists()
    assert not any((home / "Desktop").iterdir())


def test_data_that_is_in_use_is_not_passed_over(in_store, monkeypatch):
    def in_use(*paths):
        raise PermissionError

    monkeypatch.setattr("pathlib.Path.rename", in_use)
    with pytest.raises(Trouble, match="still running"):
        adopt_earlier_data()
    assert not usual_folder().exists()


def test_the_classes_that_she_has_here_are_never_replaced(home, in_store):
    (with_data(usual_folder(), "this year's") / "port").touch()
    old = {"DEBLOC_DATA": str(with_data(home / "old"))}
    make_shortcut("win32", home / "Desktop", ["python"], old)
    adopt_earlier_data()
    assert (data_folder() / DATABASE).read_text() == "this year's"
