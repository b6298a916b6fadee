# What an instruction must say, and must not say, for the printed formula to be the whole task.
# Regular expressions on small letters; each matches whole words.
solve:
  - 'löse\w*|lösung\w*|bestimme\w*|ermittle|berechne\w*|finde|gleichung(?:en|ssystem)?|ungleichung(?:en)?|wert'
  - 'solve|solving|solutions?|find|determine|value|equations?|inequalit\w+|work out|calculate|what is|roots'
  - 'resolv\w+|solução|soluções|raiz|raízes|determine|encontre|calcule|valor|(?:in)?equaç\w+|sistema'
value:
  - 'berechne\w*|\w*rechne\w*|ergebnis\w*|ergibt|wert|wie ?viel ist|was ist|wie ?viel sind|vereinfache\w*|fasse\w*|kürze\w*|multiplizier\w+|ausmultiplizier\w+|addiere|subtrahiere|dividiere|klammer\w*|faktorisiere\w*|gleichwertig|äquivalent\w*|bestimme\w*'
  - 'calculate|compute|evaluate|work out|what is|value|result|simplify|simplified|expand|factor(?:i[sz]e)?|reduce|add|subtract|multiply|divide|equals?|equivalent|find|solve'
  - 'calcul[ea]r?|efetue|resolva|quanto (?:é|vale|dá|são)|resultado|valor|simplifi\w+|reduza|desenvolva|fatore|igual|equivalente|determine'
convert:
  - 'wandle\w*|schreibe\w*|gib|write|convert|express|escreva|transforme|converta'
has_solution:
  - '(?:hat|haben|besitzt|besitzen) (?:die |als )?lösung|(?:eine |die )?lösung (?:von|der|welcher)|ist .{0,20}lösung|erfüllt|gelöst'
  - '(?:has|have) .{0,20}solution|(?:a|the) solution (?:of|to)|solved by|satisfied by|satisf(?:y|ies)|true (?:for|when)'
  - '(?:tem|têm|possui|possuem|admite) .{0,20}(?:solução|raiz)|é (?:a |uma )?(?:solução|raiz)|satisfaz\w*|cuja (?:solução|raiz)'
truth:
  - 'wahr|richtig oder falsch|true|verdadeir\w+|v ou f|certo ou errado'
rounding:
  - 'runde|round|arredonde'
places:
  -3: ['(?:volle )?tausender|nearest thousand|(?:unidade de )?milhar mais próxim[oa]']
  -2: ['(?:volle )?hunderter|nearest hundred|centena mais próxima']
  -1: ['(?:volle )?zehner|nearest ten|dezena mais próxima']
  0: ['einer|nearest (?:whole number|integer)|inteiro mais próximo']
  1: ['zehntel|nearest tenth|décimo mais próximo']
  2: ['hundertstel|nearest hundredth|centésimo mais próximo']
ratio:
  - '\w*verhältnis\w*|ratios?|razão|razões'
compare:
  - 'vergleiche\w*|setze|compare|insert|complete|sinal|zeichen|symbol|sign'
forms:
  lowest_terms:
    - 'kürze\w*|gekürzt\w*|lowest terms|simplest form|simplify|reduce|simplifique|irredutível|vereinfache'
  expanded:
    - 'ausmultiplizier\w+|multipliziere aus|klammern auf|fasse\w*|expand|desenvolva'
  factored:
    - 'faktorisiere\w*|factor(?:i[sz]e)?|fatore'
  common_factor:
    - 'klammere|ausklammern|common factor|evidência'
  decimal:
    - 'dezimal(?:zahl|bruch)\w*|as (?:a )?decimals?|to (?:a )?decimals?|forma decimal|números? decima\w+'
  percent:
    - 'in prozent|prozentschreibweise|(?:as|to) (?:a )?percent\w*|porcentagem'
  mixed:
    - 'gemischte\w*|mixed numbers?|mistos?'
  fraction:
    - 'als (?:\w+ )?bruch|in (?:einen )?bruch|(?:as|to) (?:a )?fractions?|forma de fração|em fração'
more:
  - 'nicht|kein\w*|außer|falsch\w*|fehler\w*|doppelte\w*|(?!verein)\w+fache\w*|hälfte|drittel|viertel|kehr\w+|gegenzahl|betrag|quadrat|wurzel|summe|differenz|produkt|quotient\w*|rest'
  - 'natürlich\w*|ganz\w*|positiv\w*|negativ\w*|grundmenge|definitions\w+|größte\w*|kleinste\w*|größer\w*|kleiner\w*|anzahl|wie viele|überschl\w+|schätze\w*|ableit\w+|\w*funktion\w*|steigung|nullstell\w+|scheitel\w*|graph\w*|diskriminante|schritt|ziffer\w*|\w*stelle|nenner|zähler|koeffizient\w*|grad|umfang|fläche\w*|volumen|binär\w*|zweiersystem|erweitere|gültig\w*'
  - 'not|except|incorrect|wrong|errors?|mistakes?|twice|doubled?|triple|half|third|quarter|times|reciprocal|inverse|opposite|absolute|square|cube|sum|difference|product|quotient|remainder'
  - 'natural|whole|integers?|positive|negative|domain|(?:larg|small|great|bigg)e(?:st|r)|least|less|more|how many|number of|estimat\w+|deriv\w+|differentiate|integra\w+|functions?|slope|gradient|intercepts?|vertex|graph|discriminant|step|digits?|denominator|numerator|coefficients?|degree|perimeter|area|volume|binary|base|modulo|significant|nearest'
  - 'não|exceto|incorret\w+|errad\w+|erros?|dobro|triplo|metade|terç\w+|invers\w+|opost\w+|módulo|quadrado|cubo|soma|diferença|produto|quociente|resto'
  - 'natura\w+|inteir\w+|universo|domínio|maior|menor|quant[oa]s|estim\w+|funç\w+|vértice|gráfico|discriminante|delta|passo|algarismos?|denominador|numerador|coeficientes?|grau|perímetro|área|sucessor|antecessor|próxim\w+'
  - 'wobei|länge|where|length|onde|comprimento'
harmless:
  - '(?:do )?not use|nicht vergessen|vergiss \w+ \w+ nicht|não use|kein\w* taschenrechner|schritt für schritt|step by step|(?:each|every) step|jeden schritt|passo a passo'
  - '(?:\d ?[º°o]|primeiro|segundo) grau|\d\. grades|(?:positive and negative|whole|negative) numbers|integer (?:operations|arithmetic)|ganzen? zahlen|números inteiros|wahr oder falsch|richtig oder falsch|\d (?:nachkomma|dezimal)stellen?|\w+ (?:nachkomma|dezimal)stelle|\w+ decimal places?|\w+ casas? decima\w+'
filler:
  - 'der|die|das|den|des|dem|von|für|ist|sind|sie|folgende\w*|term\w*|ausdrucks?|bruch|lineare\w*|quadratische\w*|nach|auf|aus|hat|lautet|welche[rsn]?|zahl|wie|was|schriftlich|geschickt|vollständig|mithilfe'
  - 'the|of|for|is|to|following|expression|fraction|linear|quadratic|fully|in|if|does|this|what|which|number|are'
  - 'o|a|os|as|de|da|do|na|é|seguinte|expressão|numérica|fração|em|se|para|qual|quais|número|conjunto|alternativa|assinale|que|apresenta|indica'
refuted:
  - 'falsch\w*|fehler\w*|nicht|kein\w*|widerspruch|statt|rest|r|false|wrong|not|no|incorrect|errors?|mistakes?|instead|remainder|rem|contradiction|fals[oa]|errad\w+|erros?|não|resto|absurdo|impossível|mod|binär\w*|binary|base'
no_number:
  - 'keine lösung|unlösbar|unendlich viele|no (?:real )?solutions?|infinitely many|all real numbers|sem solução|não tem solução|infinitas'
concluding:
  - 'also|daher|somit|und|oder|ist|die|lösung\w*|lautet|thus|therefore|hence|and|the|solutions?|answer|logo|portanto|então|assim|solução'
