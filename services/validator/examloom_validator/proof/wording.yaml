# Words that the engine reads in answers and prompts. Patterns are regular expressions on small letters.
de:
  "yes": "ja|wahr|richtig|stimmt(?! nicht)|korrekt"
  "no": "nein|falsch|stimmt nicht"
  no_solution: "keine (reelle |ganzzahlige )?(lösung|nullstelle)|keinen schnittpunkt|unlösbar|nicht lösbar|leere menge"
  all_solutions: "unendlich viele|alle (reellen |rationalen )?zahlen|jede (reelle |rationale )?zahl|allgemeingültig"
  rounding: "rund|stelle|genau|näher|ungefähr|etwa|schätz|überschl"
  places: "(\\w+) (?:nachkommastelle|dezimalstelle|dezimale|stellen? nach)"
  numerals: >-
    null 0 eins 1 ein 1 eine 1 zwei 2 drei 3 vier 4 fünf 5 sechs 6 sieben 7 acht 8 neun 9 zehn 10 elf 11 zwölf 12
    dreizehn 13 vierzehn 14 fünfzehn 15 sechzehn 16 siebzehn 17 achtzehn 18 neunzehn 19 zwanzig 20 dreißig 30
    vierzig 40 fünfzig 50 sechzig 60 siebzig 70 achtzig 80 neunzig 90 hundert 100 tausend 1000
    million 1000000 millionen 1000000 milliarde 1000000000 milliarden 1000000000
  joint: und
  implied: >-
    doppel 2 verdoppel 2 halb 2 hälfte 2 paar 2 beide 2 zweit 2 zweif 2 zweim 2 dritt 3 drei 3 verdrei 3 vier 4
    vervier 4 fünf 5 sechs 6 sieb 7 acht 8 neun 9 zehn 10 elff 11 zwölf 12 dutzend 12 hundert 100 prozent 100
    tausend 1000
en:
  "yes": "yes|true|correct|right"
  "no": "no|false|incorrect|wrong|not true|not correct"
  no_solution: "no (real |integer )?(solution|root|zero)|empty set"
  all_solutions: "infinitely many|all (real )?numbers|(every|any) (real )?number"
  rounding: "round|nearest|place|d\\.p|approxima|about|estimat|significant"
  places: "(\\w+) (?:decimal place|d\\.p)"
  numerals: >-
    zero 0 one 1 two 2 three 3 four 4 five 5 six 6 seven 7 eight 8 nine 9 ten 10 eleven 11 twelve 12 thirteen 13
    fourteen 14 fifteen 15 sixteen 16 seventeen 17 eighteen 18 nineteen 19 twenty 20 thirty 30 forty 40 fifty 50
    sixty 60 seventy 70 eighty 80 ninety 90 hundred 100 thousand 1000 million 1000000 billion 1000000000
  joint: and
  implied: >-
    twice 2 doubl 2 half 2 halv 2 pair 2 both 2 second 2 tripl 3 trebl 3 third 3 quarter 4 fourth 4 quadrupl 4
    fifth 5 sixth 6 seventh 7 eighth 8 ninth 9 tenth 10 tens 10 dozen 12 twelfth 12 hundred 100 percent 100
    thousand 1000
pt:
  "yes": "sim|verdadeir[oa]|corret[oa]|cert[oa]"
  "no": "não|fals[oa]|incorret[oa]|errad[oa]"
  no_solution: "(nenhuma|sem|não (tem|há|possui|existe)) (solução|raiz|raízes|soluções)|conjunto vazio|impossível"
  all_solutions: "infinitas|todos? (os )?números?|qualquer número|indeterminad"
  rounding: "arredond|aproxim|casa|próxim|cerca|estim"
  places: "(\\w+) casas? decima"
  numerals: >-
    zero 0 um 1 uma 1 dois 2 duas 2 três 3 quatro 4 cinco 5 seis 6 sete 7 oito 8 nove 9 dez 10 onze 11 doze 12
    treze 13 catorze 14 quatorze 14 quinze 15 dezesseis 16 dezessete 17 dezoito 18 dezenove 19 vinte 20 trinta 30
    quarenta 40 cinquenta 50 sessenta 60 setenta 70 oitenta 80 noventa 90 cem 100 cento 100 duzentos 200
    trezentos 300 quatrocentos 400 quinhentos 500 seiscentos 600 setecentos 700 oitocentos 800 novecentos 900
    mil 1000 milhão 1000000 milhões 1000000 bilhão 1000000000 bilhões 1000000000
  joint: e
  implied: >-
    dobr 2 metade 2 meia 2 meio 2 pares 2 ambos 2 segund 2 tripl 3 terç 3 terceir 3 quádrupl 4 quart 4 quíntupl 5
    quint 5 sêxtupl 6 sext 6 sétim 7 oitav 8 nono 9 nona 9 décim 10 dezena 10 dúzia 12 centena 100 centésim 100
    porcent 100 milhar 1000 milésim 1000
