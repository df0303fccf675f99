from tests import automation


def test_the_table_of_what_is_automated_is_up_to_date():
    assert automation.PAGE.read_text("utf-8") == automation.page(), "run `make docs`"
