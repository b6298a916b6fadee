# Labels also tell the renderer and the reader what follows them, so no two may be the same.
labels:
  school: Schule
  subject: Fach
  grade: Jahrgangsstufe
  school_type: Schulart
  time: Arbeitszeit
  total_points: Gesamtpunktzahl
  aids: Hilfsmittel
  version: Gruppe
  name: Name
  class: Klasse
  date: Datum
  mark: Note
  signature: Unterschrift der Eltern
  instructions: Hinweise
  question: Aufgabe
  points: Punkte
  possible: Möglich
  achieved: Erreicht
  sum: Summe
  answer: Antwort
  order: Reihenfolge
  topic: Thema
  difficulty: Schwierigkeit
  estimated_time: Geschätzte Zeit
  grade_table: Notenschlüssel
  percent: Prozent
  pass_mark: Bestanden
  tips: Tipps zum Üben
  line: Zeile
  step_maths: Rechnung
  step_operation: Umformung
  step_text: Erläuterung
  glance: Antworten auf einen Blick
  verification: Prüfung
  alternatives: Auch richtig
  tolerance: Toleranz
  explanation: Zu den Antworten
  rubric: Bewertung
  common_errors: Häufige Fehler
  success: Erwartete Erfolgsquote
  objectives: Lernziele
  objective: Lernziel
  reference: Lehrplan
  questions: Aufgaben
  not_assessed: Nicht geprüft
  statistics: Statistik und Auswertung
  expected_score: Erwartete Punktzahl
  expected_mark: Erwartete Note
  teacher_notes: Hinweise für die Lehrkraft
  pacing: Zeitbedarf
  preparation: Vorausgesetzt
  marking: Korrektur
  afterwards: Nach der Korrektur
  warning: Achtung
  open_finding: Offener Befund
  test_id: Test-ID
  created: Erstellt am
  seed: Startwert
phrases:
  decimal_mark: ","
  and: und
  points_one: "{count} Punkt"
  points_many: "{count} Punkte"
  points_short: P.
  minutes_one: "{count} Minute"
  minutes_many: "{count} Minuten"
  minutes_short: "{count} min"
  percentage: "{count}\_%"
  page: Seite {page} von {pages}
  bonus: Bonus
  easy: Leicht
  medium: Mittel
  hard: Schwer
  no_aids: keine
  calculator: Taschenrechner
  logo: Logo der Schule
  figure: Abbildung
  key: Lösungen
  all_versions: Lösungen aller Gruppen
  teacher_only: Nur für die Lehrkraft
  needs_review: Entwurf – vor dem Austeilen prüfen
  read: Lies jede Aufgabe genau.
  show_work: Schreibe deinen Lösungsweg auf.
  write_clearly: Schreibe gut lesbar.
  good_luck: Viel Erfolg!
  tip_attempt: Versuche jede Aufgabe zuerst ohne Hilfe.
  tip_mistakes: Markiere, wo du unsicher warst, und löse diese Aufgaben in ein paar Tagen noch einmal.
  pass_from: mindestens {points}
  proved: bewiesen
  bank: Sammlung
  cross_checked: gegengeprüft
  unverified: ungeprüft
  proved_means: aus der gedruckten Aufgabe unabhängig nachgerechnet
  bank_means: aus einer Aufgabensammlung; geprüft ist die Form, nicht der Inhalt
  cross_checked_means: von einem Sprachmodell geschrieben; eine zweite, unabhängige Lösung stimmt überein
  unverified_means: bitte selbst prüfen
  summary_wording: Die Lernziele sind sinngemäß wiedergegeben, nicht im amtlichen Wortlaut.
  estimates: Erfolgsquoten und Zeiten sind Schätzungen.
  score_of: "{score} von {total} ({percent})"
  pacing_total: Mit Puffer im Mittel etwa {average}; wer langsamer arbeitet, braucht etwa {slow}, wer schneller ist, etwa {fast}.
  follow_through: Folgefehler kosten keine weiteren Punkte. Andere richtige Lösungswege zählen voll.
  equivalent_answers: Sinngleiche Antworten zählen voll.
  discuss: Aufgabe {number} ist voraussichtlich am schwersten und lohnt eine gemeinsame Besprechung.
formal:
  read: Lesen Sie jede Aufgabe genau.
  show_work: Der Lösungsweg muss nachvollziehbar sein.
  write_clearly: Schreiben Sie gut lesbar.
  tip_attempt: Versuchen Sie jede Aufgabe zuerst ohne Hilfe.
  tip_mistakes: Markieren Sie, wo Sie unsicher waren, und lösen Sie diese Aufgaben in ein paar Tagen noch einmal.
