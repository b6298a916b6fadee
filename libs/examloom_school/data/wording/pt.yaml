# Regular expressions for whole words, in lower case and without accents.
# Flesch-Kincaid with coefficients for Portuguese, whose words have more syllables.
readability: {name: flesch_kincaid_portuguese, sentence: 0.36, syllables: 10.4, constant: -18}
patterns:
  all_of_the_above: ['tod[ao]s [ao]s (anteriores|alternativas|opcoes|respostas|acima)( \w+){0,3}', 'todas estao corretas']
  none_of_the_above: ['nenhuma? d[ao]s (anteriores|alternativas|opcoes|respostas|acima)( \w+){0,3}', 'n ?d ?a']
  joining: [e, ou, apenas, somente, so, ambas, nem, estao, corretas]
  negative: [nao, exceto, nunca, 'incorret[ao]', 'fals[ao]']
  absolute: [sempre, nunca, jamais, 'tod[ao]s', 'nenhuma?', somente, apenas, exclusivamente, totalmente, impossivel]
  vague: [frequentemente, geralmente, raramente, ocasionalmente, as vezes, normalmente, provavelmente]
  stereotype:
    - '(meninas|meninos|mulheres|homens) sao (naturalmente |sempre )?(melhores|piores|ruins|mais frac[ao]s|mais inteligentes)'
    - '(coisa|trabalho|lugar) de (menina|menino|mulher|homem)|donas? de casa|(homem|menino) nao chora'
  offensive: ['aleijad[ao]s?', 'mulat[ao]s?', 'esquimos?', 'mongoloides?']
  sensitive: ['cervejas?', cachaca, vodca, 'vinhos?', 'cigarros?', 'cassinos?', 'jogo do bicho', 'armas? de fogo', 'pistolas?', 'assassin\w+', suicidio, 'obes[ao]s?', emagrecer, divorcio]
  religious: ['sua (igreja|religiao|primeira comunhao)', 'seu batismo']
  exclusive: ['iates?', 'jatinhos?', 'quanto (ganham?) (seu|sua|seus) (pai|mae|pais)', 'sua ultima viagem ao exterior']
