# The words by which the reader finds its way, in German, English and Portuguese.
# Each entry lists regular expressions; case is ignored.
question:
  - '(?:bonus|zusatz|extra|knobel|sternchen|wahl|pflicht|sach|text)?-?aufgabe|aufg\.|(?:bonus|zusatz)?frage|übung|nr\.?|nummer'
  - '(?:bonus |extra credit )?(?:question|problem|exercise|task)|item|no\.|qn?\.?'
  - 'quest[ãa]o(?: b[ôo]nus| extra)?|exerc[íi]cio|pergunta|problema|atividade|n[º°]\.?'
group:
  - 'teil|abschnitt|block'
  - 'part|section'
  - 'parte|se[çc][ãa]o|bloco'
points:
  - '(?:bonus|zusatz|extra)?punkte?n?|pkte?\.?|bewertungseinheiten|be|vp|p\.?'
  - '(?:bonus |extra )?(?:points?|marks?)|pts?\.?|pontos?|ptos?\.?|valores'
points_label:
  - '(?:max\w*\.? |erreichbare |mögliche )?(?:punkte|punktzahl|be|points?|pts\.?|marks?)'
  - 'valor|pontos|pontuação|value'
each:
  - 'je|jeweils|pro'
  - 'each|per|apiece'
  - 'cada|por'
bonus:
  - 'bonus\w*|zusatz(?:aufgabe|frage|punkte?)?|extra(?:aufgabe|punkte?)|freiwillig\w*|sternchenaufgabe'
  - 'extra credit|optional|bônus|(?:quest[ãa]o|desafio|pontos?) extras?|opcional'
total:
  - 'gesamt(?:punktzahl|punkte|summe)?|summe|insgesamt|höchstpunktzahl|maximalpunktzahl|∑|Σ'
  - '(?:maximale|erreichbare|mögliche|erreichte|deine|max\.) (?:gesamt)?(?:punktzahl|punkte)|punktzahl|punkte'
  - '(?:total|maximum|max\.?|possible)(?: possible)?(?: (?:points?|marks?|score))?|points(?: possible)?|marks(?: available)?|score'
  - 'total de pontos|(?:valor|pontuação|nota) (?:total|máxima|da prova|da avaliação)|valor|pontuação'
count:
  - 'anzahl der (?:aufgaben|fragen)|aufgaben(?:an)?zahl|aufgaben|fragen'
  - '(?:number of |total )?questions'
  - '(?:número de |total de )?questões'
aside:
  - '\w*hinweise?|\w*anweisung(?:en)?|tipps?|merk\w+|\w*-?hilfe|\w*schlüssel|notenspiegel|\w*bewertung\w*|noten\w*|statistik|auswertung|punkte\w+|häufige|lernziele'
  - 'instructions?|directions|tips|hints|notes|grading|grade|scoring|statistics|objectives|summary|common'
  - 'instruções|orientações|dicas|observações|critérios|tabela de|escala|conceitos|estatísticas|habilidades|erros'
key:
  - '(?:muster)?lösung(?:en|sschlüssel|sblatt|steil)|erwartungshorizont|answer key|answers|solutions|mark scheme|gabarito|respostas'
answer:
  - '(?:richtige |korrekte |erwartete )?(?:antwort(?:satz|en)?|lösung(?:smenge|en)?|(?:end)?ergebnis)|richtig(?: ist)?|korrekt'
  - '(?:correct |final |right )?(?:answers?|solutions?|option|choice)|ans\.?|result|correct|key'
  - '(?:respostas?|alternativa|opção)(?: corretas?| final| certa| esperada)?|resp\.?|r\.?|gabarito|solução|resultado|correta'
working:
  - 'musterlösung\w*|lösungsweg|rechenweg|\w*rechnung|beispiellösung\w*|mögliche lösung\w*|erwartete inhalte|erwartung'
  - 'work(?:ing)?|worked solution|model answer|sample answer|steps|method|resolução|cálculos?|desenvolvimento'
commentary:
  - 'probe|kontrolle|\w*bewertung\w*|punktevergabe|teilpunkte|(?:häufige|typische) fehler\w*|fehler|(?:\w+ )?hinweise?|erklärung|begründung|zu den antworten|auch richtig|falsche antworten'
  - 'check|verification|scoring|rubric|mark scheme|marking|grading|partial credit|common (?:errors?|mistakes?)|misconceptions?|notes?|explanation|about the \w+|also accept'
  - 'verificação|prova real|critérios?(?: de \w+)?|pontuação|erros? (?:comu\w+|frequentes?)|observação|obs\.?|comentário|justificativa|explicação|sobre as alternativas|aceite também'
about:
  - 'thema|schwierigkeit|geschätzte zeit|zeit|bloomstufe|lernziele?|erwartete erfolgsquote|prüfung|anforderungsbereich|afb|tipp|beispiel|toleranz|punkte(?: \w+ \w+)?'
  - 'topic|difficulty|estimated time|time|standards?|objective|expected success|verification|hint|example|tolerance|points|marks'
  - 'tema|dificuldade|tempo(?: estimado)?|habilidades?|acerto esperado|verificação|dica|exemplo|tolerância|valor'
placeholder:
  - 'todo|tbd|tba|t\.b\.d\.?|fehlt|folgt|missing|n/a|falta|xxx+'
mark:
  - 'noten?|zensur|notenpunkte'
  - '(?:letter )?grade|level|band'
  - 'conceito|menção|nota'
score:
  - '\w*punkte|\w*punktzahl|be'
  - 'points?|marks|score|pontos|pontuação|acertos'
percent:
  - 'prozent\w*|anteil'
  - 'percent\w*'
  - 'porcentagem|percentual|aproveitamento'
at_least:
  - 'ab|mindestens|from|at least|or more|and above|or above|a partir de|ou mais'
below:
  - 'unter|weniger als|below|under|less than|fewer than|abaixo de|menos de'
choosing:
  - 'welche[rsmn]?|kreuze|wähle|which|choose|select|circle|tick|qual|quais|assinale|marque|escolha|alternativa|multiple choice'
several:
  - 'alle|sämtliche|mehrere|mehrfach\w*|antworten|aussagen|sind|haben|all|every|two|are|have|todas|todos|quais|são|corretas'
header:
  grade:
    - 'klasse|klassenstufe|jahrgangsstufe|jahrgang'
    - 'grade(?: level)?|year(?: group)?'
    - 'ano|série'
  subject:
    - 'fach'
    - 'subject|course'
    - 'disciplina|matéria|componente curricular'
  school_type:
    - 'schulart|schulform'
    - 'school type'
    - 'etapa'
  duration:
    - '(?:arbeits|bearbeitungs)?zeit|dauer'
    - 'time(?: allowed| limit)?|duration'
    - 'duração|tempo'
languages:
  de:
    - 'der|die|das|und|ist|aufgabe|punkte?|teil|berechne|löse|klasse|mit|eine?'
  en:
    - 'the|and|is|of|question|points?|marks?|solve|what|answer|your'
  pt:
    - 'de|da|que|uma?|questão|pontos?|é|qual|calcule|resolva|em|para'
closing:
  - 'gesamtpunktzahl|gesamtpunkte|(?:noten|bewertungs)(?:schlüssel|skala|spiegel|tabelle)|viel (?:erfolg|glück)|erreichte punktzahl'
  - 'total (?:points|marks|score)|total for (?:the )?(?:paper|test)|grading scale|grade boundaries|good luck|end of (?:the )?(?:test|paper|quiz|exam)'
  - '(?:valor|pontuação) total|total de pontos|(?:tabela|escala) de (?:notas|conceitos)|boa (?:prova|sorte)'
