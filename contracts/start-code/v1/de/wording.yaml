title: SkillPilot Coach, Startcode (Deutsch)
about: Die Actions des deutschen Custom GPT, der mit einem Einmalcode gestartet wird. Das Sitzungstoken erscheint nicht im Dialog.
token: Das beim Einlösen des Startcodes erhaltene chatSessionToken, unverändert. Nie anzeigen.
redeem:
  summary: Startcode einlösen
  description: Sofort aufrufen, wenn eine Nachricht einen Startcode enthält. Er gilt einmal und fünf Minuten lang. Liefert Sitzungstoken, Begrüßung und Lernstand.
state:
  summary: Lernstand laden
  description: Liefert den nächsten Schritt und seine Optionen. Nach langem Dialog, einem Konflikt oder bei Zweifeln aufrufen. Ändert nichts.
curriculum:
  summary: Lehrplan wählen
  description: Wählt einen der angebotenen Lehrpläne. Ein Wechsel erhält den Lernstand und beendet das aktive Lernziel.
personalization:
  summary: Einrichtungsfragen beantworten
  description: Wendet alle Antworten gemeinsam an oder keine. Frühere Antworten bleiben, sofern sie nicht ersetzt werden; ausgelassene freiwillige Fragen gelten als übersprungen.
scope:
  summary: Lernumfang setzen
  description: Ersetzt den Lernumfang durch diese Ziele samt allem, was sie enthalten. Ein aktives Lernziel außerhalb davon endet.
activeGoal:
  summary: Lernziel beginnen
  description: Aktiviert ein Ziel aus frontier. Unterrichte ein Ziel erst, wenn dieser Aufruf es bestätigt hat.
mastery:
  summary: Aktives Lernziel als gemeistert speichern
  description: Erst wenn eigene Arbeit das ganze Ziel in zwei unabhängigen Nachweisen oder einer Transferaufgabe belegt; bei einer Prüfung erst ab der Bestehensgrenze. Nie für ein Lernkarten-Ziel.
recallStart:
  summary: Lernkarten zur Abfrage holen
  description: Liefert die nächsten Karten des aktiven Lernkarten-Ziels, ohne Antworten. Sende batchSize 10, wenn keine andere Zahl gewünscht ist. Ändert nichts.
recallAnswer:
  summary: Sollantwort einer Lernkarte laden
  description: Liefert die Sollantwort einer Karte. Erst aufrufen, nachdem die lernende Person diese Karte beantwortet oder aufgegeben hat.
recallResult:
  summary: Ergebnis einer Lernkarte speichern
  description: Speichert, ob die Karte gewusst wurde. Eine nicht gewusste Karte ist bis zum nächsten Tag gesperrt. Mit der letzten bestandenen Karte ist das Ziel von selbst gemeistert.
evaluation:
  summary: Lösung und Bewertungsraster laden
  description: Erst nach der vollständigen Abgabe aufrufen, nie zur Vorbereitung oder als Hilfe. Bewerte nach dem Raster und ohne Rückfragen; gleichwertige Wege erhalten volle Punkte.
landscapes:
  summary: Lehrpläne auflisten
  description: Aufrufen, wenn die lernende Person den Lehrplan wechseln möchte.
responses:
  redeemed: Die Sitzung hat begonnen.
  state: Der aktuelle Stand.
  masterySaved: Das Lernziel ist als gemeistert gespeichert.
  cards: Die abzufragenden Karten.
  answer: Die Sollantwort.
  result: Das Ergebnis ist gespeichert.
  evaluation: Lösung und Bewertungsraster.
  landscapes: Die Lehrpläne.
  conflict: Der Aufruf passt nicht zum Stand oder ist schon erfolgt. Nichts wurde gespeichert.
  notFound: Startcode, Lehrplan oder Lernziel ist unbekannt.
  codeExpired: Der Startcode ist älter als fünf Minuten.
  badRequest: Die Anfrage ist ungültig; nichts wurde gespeichert.
  unauthorized: Action-Schlüssel oder Sitzungstoken werden nicht angenommen. Bei chat_session_expired muss die lernende Person neu starten.
  tooLarge: Die Anfrage ist größer als 256 KiB.
  tryLater: Im Moment nicht möglich; nichts wurde gespeichert. Später erneut versuchen.
  failed: Ein unerwarteter Fehler; nichts wurde gespeichert.
fields:
  startCode: So wie angegeben, etwa SP-7KQ9-M2PA.
  assistantMessage: Markdown, mit dem deine Antwort unverändert beginnt.
  skillpilotId: In einer Chat-Sitzung null.
  instruction: Was jetzt zu tun ist. Befolgen, nicht zitieren.
  personalizationIds: IDs gewählter Antworten, etwa Fächer, aus goalOptions oder openQuestions.
  filters: IDs gewählter Kurse oder anderer Filter. Sie gelten für die in goalIds genannten Fächer, sonst für die aktuelle Frage.
  config: Einstellungen je Landschafts-ID. Damit lässt sich ein Fach abwählen.
  goalId: Die ID des Lernziels, unverändert.
  activeGoalId: Die ID des aktiven Lernziels. Darf fehlen.
  masteryMap: Ältere Art, das Ziel zu nennen. Sende stattdessen goalId.
  redirect: Nur true, wenn die lernende Person das aktive Ziel verlassen möchte.
  retest: Ohne Wirkung.
  passed: Nur true bei einer ohne Hilfe gegebenen, inhaltlich richtigen Antwort.
  feedback: Weglassen. Wird angenommen und verworfen.
  examData: Wird nie gesendet. Lies examTask.
  solutionContent: Eine richtige Lösung, als Maßstab der Bewertung.
  changeableQuestions: Beantwortete oder freiwillige Fragen, mit den IDs, mit denen setPersonalization sie ändert oder zurücksetzt.
