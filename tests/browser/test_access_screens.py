"""The ways in, the key and the account, in German on a phone."""

from playwright.sync_api import expect

from tests.browser.looks import check_screen, large_text_on_a_phone
from tests.browser.mishaps import fail_once
from tests.browser.pages import (
    PHONE,
    dialog,
    press,
    sees,
)


def test_the_way_back_in_is_in_view_with_large_text(new_page, live):
    page = new_page(locale="de-DE", **PHONE)
    page.goto(live.address)
    way = page.get_by_role("button", name="Mit Schlüssel anmelden")
    with large_text_on_a_phone(page):
        page.set_viewport_size({"width": 360, "height": 640})
        expect(way).to_be_in_viewport(ratio=1)


def test_the_screens_of_a_key_are_accessible(new_page, live):
    page = new_page(locale="de-DE", **PHONE)

    def look(text, *presses):
        press(page, *presses)
        sees(page, text)
        check_screen(page)

    page.goto(live.address)
    look("Jetzt loslegen")
    look("In welchem Bundesland", "Jetzt loslegen")
    look("Was möchtest du lernen?", "Zurück")
    look("Sichere deinen Schlüssel", "Konto", "Schlüssel sichern")
    look("Scanne den Code", "Schlüsselkarte holen")
    look("Ist die Datei angekommen?", "Schließen", "Datei herunterladen")
    look("Name für diesen Login", "Schließen", "Login mit Passwort")
    page.get_by_label("Name für diesen Login").fill("Schule")
    for field in dialog(page).get_by_label("Passwort").all():
        field.fill("grüne Wiese")
    press(page, "Login speichern")
    sees(page, "Dein Login ist auf diesem Gerät gespeichert")
    press(page, "Konto")
    page.get_by_label("Angemeldet bleiben").check()
    look("Zum Startbildschirm hinzufügen")
    press(page, "Schlüssel ersetzen")
    page.get_by_label("Passwort unbekannt").check()
    look("Login „Schule“ erneuern", "Neuen Schlüssel erstellen")
    fail_once(page, "**/api/ui/me?*")
    page.reload()
    look("konnte nicht geladen werden")
    look("Neu hier?", "Abmelden", "Trotzdem abmelden")
    look("Tippe den Namen", "Login Schule entfernen")
