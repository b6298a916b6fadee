limits:
  duration: [5, 300]
  questions: [1, 100]
  points: [1, 1000]
  versions: [1, 40]
most_topics: 12

# Each valid value, with the other ways to type it.
choices:
  difficulty:
    easy: [leicht, einfach, fácil, simple, basic]
    medium: [mittel, mittelschwer, médio, média, normal, moderate]
    hard: [schwer, schwierig, difícil, difficult, challenging]
    mixed: [gemischt, misto, mista, mix, balanced]
  variant:
    exam: [test, assessment, Klassenarbeit, Schulaufgabe, Klausur, Prüfung, Probe, Lernzielkontrolle, prova, avaliação]
    quiz: [Kurztest, Stegreifaufgabe, Ex, teste]
    practice: [practise, worksheet, Übung, Übungsblatt, Arbeitsblatt, exercícios, prática, lista]
    homework: [Hausaufgabe, Hausaufgaben, tarefa, tarefa de casa, dever de casa, lição de casa]
  language:
    de: [de-DE, German, Deutsch, alemão]
    en: [en-US, en-GB, en-UK, English, Englisch, inglês]
    pt: [pt-BR, Portuguese, Portugiesisch, português]
  theme:
    default: [standard, padrão]
    colorful: [colourful, color, colour, bunt, colorido]
    minimal: [plain, schlicht]
    accessible: [barrierefrei, acessível, large print, dyslexia]
  export:
    docx: [word, doc]
    qti: [qti21, qti 2.1]
    moodle: [moodle-xml]
    gift: []
    pupil-json: [student-json]
  priority:
    low: []
    normal: [medium]
    high: []
    urgent: []
  student_skill_level:
    below_average: [below, weak, low, schwach, abaixo da média]
    average: [normal, medium, mittel, durchschnittlich, médio]
    advanced: [above average, strong, high, stark, fortgeschritten, avançado]
  types:
    multiple_choice: [mc, mcq, choice, single choice, Ankreuzen, múltipla escolha]
    multiple_select: [multi select, multiple response, Mehrfachauswahl]
    true_false: [tf, true or false, wahr/falsch, richtig/falsch, wahr oder falsch, verdadeiro ou falso, verdadeiro/falso]
    fill_blank: [fill in the blank, fill in the blanks, fill in, gap, gap fill, cloze, Lückentext, lacunas]
    matching: [match, Zuordnung, Zuordnen, associação]
    ordering: [order, Ordnen, Reihenfolge, ordenação]
    categorize: [categorise, classify, Sortieren, classificação]
    short_answer: [short, Kurzantwort, resposta curta]
    calculation: [calculations, Rechnen, Rechenaufgabe, cálculo]
    word_problem: [word problems, Textaufgabe, Textaufgaben, Sachaufgabe, Sachaufgaben, problema, problemas]
    figure: [diagram, drawing, Zeichnung, figura]
    error_analysis: [find the error, Fehlersuche, análise de erro]
    justify: [reasoning, explain, Begründen, justificativa]
    essay: [writing, Aufsatz, redação, dissertativa]
  validation_requirements:
    factual_accuracy: [accuracy, accuracy_check]
    age_appropriateness: [age]
    clarity: [clarity_check]
    bias_check: [bias, bias_free]
    curriculum_alignment: [alignment, curriculum]
    format_check: [format]
    answer_key: [key, answer_key_validation]

# Folded words, for reading `aids`.
calculator_words: [calculator, calculators, calc, taschenrechner, rechner, tr, wtr, gtr, cas, calculadora, calculadoras]
negations: ["no", not, non, without, forbidden, banned, prohibited, except, kein, keine, keinen, ohne, nicht, verboten, ausser, sem, nao, proibida, proibido, exceto]
