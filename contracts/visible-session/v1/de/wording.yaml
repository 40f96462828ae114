title: SkillPilot Coach, sichtbare Sitzung (Deutsch)
about: Die Actions des deutschen Custom GPT. Jeder Wert, den ein späterer Turn braucht, steht sichtbar im Dialog.
token: Das Sitzungstoken aus der Startnachricht oder der neuesten SkillPilot-Fußzeile, unverändert.
state:
  summary: Lernstand laden
  description: Zuerst und zu Beginn jedes gewöhnlichen Turns aufrufen. Liefert den nächsten Schritt, gegebenenfalls eine nummerierte Auswahl und die Fußzeile, mit der deine Antwort enden muss. Ändert nichts.
choice:
  summary: Nummerierte Auswahl anwenden
  description: Wendet die gewählte Nummer der Liste an, zu der der Auswahlcode gehört. Sende choiceNumber oder, nur beim Lernumfang, choiceNumbers. 409 heißt, dass die Liste veraltet ist; die Antwort enthält den aktuellen Stand.
navigation:
  summary: Wechselmöglichkeiten auflisten
  description: Liefert eine nummerierte Auswahl von Lehrplänen, Antworten zur Personalisierung, Themen (scope) oder Lernzielen. Nur wenn ein Wechsel gewünscht ist oder ein genanntes Thema in der aktuellen Liste fehlt. Ändert nichts.
activeGoal:
  summary: Lernziel über seine ID beginnen
  description: Aktiviert ein Lernziel, dessen vollständige ID im Dialog steht. Ziele mit offenen Voraussetzungen werden abgelehnt. Gibt es eine nummerierte Auswahl, nutze diese.
mastery:
  summary: Aktives Lernziel als gemeistert speichern
  description: Erst wenn eigene Arbeit das ganze Ziel in zwei unabhängigen Nachweisen oder einer Transferaufgabe belegt; bei einer Prüfung erst ab der Bestehensgrenze. Nie für ein Lernkarten-Ziel.
recallStart:
  summary: Lernkarten zur Abfrage holen
  description: Liefert die nächsten Karten des aktiven Lernkarten-Ziels, ohne Antworten. Zeige jede Karte mit ihrer Karten-ID, gib keine Hinweise und warte. Ändert nichts.
recallAnswer:
  summary: Sollantwort einer Lernkarte laden
  description: Liefert die Sollantwort einer Karte. Erst aufrufen, nachdem die lernende Person diese Karte beantwortet oder aufgegeben hat.
recallResult:
  summary: Ergebnis einer Lernkarte speichern
  description: Speichert, ob die Karte gewusst wurde. Eine nicht gewusste Karte ist bis zum nächsten Tag gesperrt. Mit der letzten bestandenen Karte ist das Ziel von selbst gemeistert.
evaluation:
  summary: Lösung und Bewertungsraster laden
  description: Erst nach der vollständigen Abgabe aufrufen, nie zur Vorbereitung oder als Hilfe. Bewerte nach dem Raster und ohne Rückfragen; gleichwertige Wege erhalten volle Punkte.
responses:
  state: Der aktuelle Stand.
  cards: Die abzufragenden Karten.
  answer: Die Sollantwort.
  result: Das Ergebnis ist gespeichert.
  evaluation: Lösung und Bewertungsraster.
  conflict: Der Aufruf passt nicht zum Stand; nichts wurde gespeichert. Die Antwort enthält den aktuellen Stand.
  badRequest: Die Anfrage ist ungültig; nichts wurde gespeichert.
  unauthorized: Action-Schlüssel oder Sitzungstoken werden nicht angenommen.
  expired: Die Sitzung ist beendet. Die lernende Person startet auf der SkillPilot-Seite neu.
  tooLarge: Die Anfrage ist größer als 256 KiB.
  tryLater: Im Moment nicht möglich; nichts wurde gespeichert. Später erneut versuchen.
  failed: Ein unerwarteter Fehler; nichts wurde gespeichert.
fields:
  relayFooter: Muss unverändert die letzte Zeile deiner Antwort sein.
  instruction: Was jetzt zu tun ist. Befolgen, nicht zitieren.
  selectionReference: Der Auswahlcode der beantworteten Liste, unverändert.
  choiceNumber: Die eine gewählte Nummer.
  choiceNumbers: Mehrere Nummern, nur bei der Wahl des Lernumfangs. Nie zusammen mit choiceNumber.
  goalId: Die vollständige Lernziel-ID, unverändert.
  redirect: Nur true, wenn die lernende Person das aktive Ziel verlassen möchte.
  cardId: Die mit der Karte gezeigte Karten-ID.
  passed: Nur true bei einer ohne Hilfe gegebenen, inhaltlich richtigen Antwort.
  feedback: Weglassen. Wird angenommen und verworfen.
