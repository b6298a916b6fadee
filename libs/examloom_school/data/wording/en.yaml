# Regular expressions for whole words, in lower case and without accents.
# Flesch-Kincaid grade level.
readability: {name: flesch_kincaid, sentence: 0.39, syllables: 11.8, constant: -15.59}
silent_endings: '(?<![aeiouy])(?<![^aeiouy]l)e$|(?<![aeiouytd])ed$|(?<![aeiouysxzcgh])(?<![^aeiouy]l)es$'
patterns:
  all_of_the_above: ['all (of )?(the )?(above|these|those|them)( \w+){0,3}', 'all (answers|options|choices)( \w+){0,2}']
  none_of_the_above: ['(none|neither) of (the )?(above|these|those|them|others?|answers|options)( \w+){0,3}', 'none (are|is) (correct|right|true)']
  joining: [and, or, both, only, neither, nor, but, not, are, correct]
  negative: [not, except, never, least likely, incorrect, "false", cannot, "\\w+n['’]t"]
  absolute: [always, never, all, none, only, every, everyone, everything, nothing, "no one", completely, entirely, totally, absolutely, impossible]
  vague: [often, usually, frequently, occasionally, rarely, seldom, sometimes, generally, somewhat, probably]
  stereotype:
    - '(girls|boys|women|men) (are|do) (naturally |just |always |usually )?(better|worse|bad|smarter|weaker|not good|no good)'
    - "(girls|boys|women|men) (can['’]?t|cannot|don['’]t|do not|should not) (do math\\w*|cry|drive|understand)"
    - "like a girl|(wo)?man['’]s (job|work)|women['’]s work|typical (girl|boy|woman|man)|housewi(fe|ves)|cleaning lad(y|ies)"
  offensive: ['retard(s|ed)', 'cripples?', 'gyps(y|ies)', 'eskimos?', 'redskins?', 'negro(es)?', 'midgets?']
  sensitive: ['beers?', 'whiske?y', vodka, 'wine', 'cigarettes?', 'casinos?', gambling, betting, 'guns?', 'pistols?', 'rifles?', 'murder\w*', suicide, overweight, 'on a diet', 'lose weight', 'divorced?']
  religious: ['your (own )?(church|mosque|religion|baptism|first communion)']
  exclusive: ['yachts?', 'private jets?', 'country club', 'your (father|mother|parents?)\S* (earns?|salary|income)', 'your (own |body )?weight in (kg|kilograms|pounds)', 'your last (ski|cruise|flight)\w*']
