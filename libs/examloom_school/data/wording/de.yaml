# Regular expressions for whole words, in lower case and without accents.
# The fourth Wiener Sachtextformel, which gives a school year.
readability: {name: wiener_sachtextformel, sentence: 0.2656, long_words: 0.2744, constant: -1.693}
patterns:
  all_of_the_above: ['alle (oben )?(genannten|antworten|aussagen|obigen)( \w+){0,3}', 'alles (davon|ist richtig|trifft zu)']
  none_of_the_above: ['keine[rs]? (der|dieser|von) (oben )?(genannten|antworten|aussagen|obigen|diesen)( \w+){0,3}', '(nichts|keine[rs]?) davon', 'keine antwort( \w+){0,2}']
  joining: [und, oder, nur, sowohl, als, auch, weder, noch, nicht, sind, richtig]
  negative: [nicht, 'kein(e[mnrs]?)?', ausser, nie, 'falsch']
  absolute: [immer, nie, niemals, alle, alles, nur, ausschliesslich, stets, nichts, niemand, vollig, unmoglich]
  vague: [oft, meistens, haufig, gelegentlich, selten, manchmal, normalerweise, vermutlich]
  stereotype:
    - '(madchen|jungen|jungs|frauen|manner) (sind|konnen) (von natur aus |eben |einfach |immer )?(besser|schlechter|schlecht|kluger|schwacher|nicht gut|kein mathe|nicht rechnen)'
    - 'typisch (madchen|junge|frau|mann)|(frauen|manner)(sache|arbeit)|hausfrau(en)?|putzfrau(en)?|(jungen|jungs) weinen nicht'
  offensive: ['zigeuner\w*', 'eskimos?', 'neger\w*', 'kruppel', 'liliputaner\w*']
  sensitive: [bier, schnaps, wodka, wein, 'zigaretten?', '(spiel)?[ck]asinos?', 'sportwetten?', 'pistolen?', 'gewehre?', 'mord', 'ermordet', selbstmord, 'ubergewichtig\w*', diat, scheidung]
  religious: ['deine[mnr]? (kirche|moschee|religion|taufe|kommunion|konfirmation)']
  exclusive: ['[yj]acht(en)?', 'privatjets?', 'verdien(t|en) deine? (vater|mutter|eltern)', 'deine[mnr]? korpergewicht', 'deine[mn]? letzten (skiurlaub|flug)']
  formal_address: ['(berechnen|bestimmen|losen|geben|erklaren|begrunden|zeichnen|nennen|beschreiben|kreuzen|schreiben) sie']
