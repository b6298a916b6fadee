title: {de: Relative Häufigkeit, en: Relative frequency, pt: Frequência relativa}
subject: math
concepts: [relative_frequency]
grades: [6, 11]
codes: [7.SP.C.6, 7.SP.C.7b, 7.SP.C.8c, EF06MA30, EF07MA34, BY-GYM-M6-3-3, BY-GYM-M8-5-2, BY-GYM-M10-2-3,
  BY-GYM-M10-2-4, ENG-KS3-P-1]
---
trials:
  cap:
    text:
      de: "{who} wirft einen Flaschendeckel {n}-mal. Er landet {k}-mal mit der Öffnung nach oben."
      en: "{who} tosses a bottle cap {n} times. It lands open side up {k} times."
      pt: "{who} lançou uma tampinha {n} vezes. Ela caiu com a abertura para cima {k} vezes."
    ask:
      de: Gib die relative Häufigkeit dafür in Prozent an.
      en: Find the relative frequency of this result as a percentage.
      pt: Calcule a frequência relativa desse resultado em porcentagem.
  shots:
    text:
      de: "{who} wirft {n}-mal auf den Korb und trifft {k}-mal."
      en: "{who} takes {n} shots at a basket and scores {k} times."
      pt: "{who} arremessou {n} vezes e acertou {k} cestas."
    ask:
      de: Gib die relative Häufigkeit der Treffer in Prozent an.
      en: Find the relative frequency of scoring as a percentage.
      pt: Calcule a frequência relativa de acertos em porcentagem.
  seeds:
    text:
      de: "{who} sät {n} Samen aus. Davon keimen {k}."
      en: "{who} plants {n} seeds, and {k} of them sprout."
      pt: "{who} plantou {n} sementes, e {k} germinaram."
    ask:
      de: Gib die relative Häufigkeit der gekeimten Samen in Prozent an.
      en: Find the relative frequency of sprouting as a percentage.
      pt: Calcule a frequência relativa de germinação em porcentagem.
as_decimals:
  de: Gib die relative Häufigkeit der Treffer als Dezimalzahl an.
  en: Write the relative frequency of hits as a decimal.
  pt: Escreva a frequência relativa de acertos na forma decimal.
hits: {de: "{k} Treffer bei {n} Versuchen", en: "{k} hits in {n} tries", pt: "{k} acertos em {n} tentativas"}
how_many_hits: {de: "Wie viele Treffer waren es?", en: "How many hits were there?", pt: "Quantos foram os acertos?"}
rate_in:
  de: "{n} Versuche, relative Häufigkeit der Treffer {rate}:"
  en: "{n} tries, with a relative frequency of hits of {rate}:"
  pt: "{n} tentativas, com frequência relativa de acertos igual a {rate}:"
tries:
  text:
    de: "{who} wirft mit Ringen auf einen Stab. Die relative Häufigkeit der Treffer ist {rate}. {missed} Würfe gehen daneben. Wie oft hat {who} geworfen?"
    en: "{who} tosses rings at a peg. The relative frequency of hits is {rate}, and {missed} tosses miss. How many tosses were there?"
    pt: "{who} lançou argolas em um pino. A frequência relativa de acertos foi {rate}, e houve {missed} erros. Quantos foram os lançamentos?"
  answer: {de: "{who} hat {answer}-mal geworfen.", en: "There were {answer} tosses.", pt: "Foram {answer} lançamentos."}
recorded:
  de: Ein Glücksrad wurde oft gedreht. Die Tabelle zeigt die Ergebnisse.
  en: A spinner was spun many times. The table shows the results.
  pt: Uma roleta foi girada muitas vezes. A tabela mostra os resultados.
result: {de: Ergebnis, en: Result, pt: Resultado}
times: {de: Anzahl, en: Frequency, pt: Frequência}
as_decimal:
  de: "Gib die relative Häufigkeit von {colour} als Dezimalzahl an."
  en: "Find the relative frequency of {colour} as a decimal."
  pt: "Calcule a frequência relativa de {colour} na forma decimal."
forecast:
  de: "Wie oft ist {colour} demnach bei {later} Drehungen etwa zu erwarten?"
  en: "Based on this, about how many times would you expect {colour} in {later} spins?"
  pt: "Com base nisso, cerca de quantas vezes deve sair {colour} em {later} giros?"
expected:
  de: "Das Glücksrad hat gleich große Felder und wird {n}-mal gedreht. Wie oft ist {colour} etwa zu erwarten?"
  en: "The spinner has equal sections and is spun {n} times. About how many times would you expect {colour}?"
  pt: "A roleta tem partes iguais e será girada {n} vezes. Cerca de quantas vezes deve sair {colour}?"
teams:
  de: "Beim Torwandschießen trifft Team A bei {a} von {m} Schüssen, Team B bei {b} von {n} Schüssen."
  en: "In a penalty contest, Team A scores with {a} of {m} shots. Team B scores with {b} of {n} shots."
  pt: "Em uma disputa de pênaltis, o time A acertou {a} de {m} chutes. O time B acertou {b} de {n} chutes."
second_better:
  de: Team B hat die bessere Trefferquote.
  en: Team B has the better scoring rate.
  pt: O time B teve o melhor aproveitamento.
hidden:
  de: "In einem Beutel liegen {balls} Kugeln, nur rote und blaue. Bei {n} Zügen mit Zurücklegen kommt {k}-mal Rot. Wie viele **blaue** Kugeln sind vermutlich im Beutel?"
  en: "A bag holds {balls} balls, each red or blue. A ball is drawn and put back {n} times, and it is red {k} times. What is the best estimate of the number of **blue** balls?"
  pt: "Um saco tem {balls} bolas, vermelhas ou azuis. Em {n} retiradas com reposição, saiu vermelho {k} vezes. Qual é a melhor estimativa do número de bolas **azuis**?"
probably_blue:
  de: "Vermutlich sind {answer} Kugeln blau."
  en: "There are probably {answer} blue balls."
  pt: "Provavelmente há {answer} bolas azuis."
simulated:
  de: "Ein Los gewinnt mit der Wahrscheinlichkeit {rate}. Der Kauf zweier Lose wird mit Paaren von Zufallsziffern simuliert. Die Ziffern 0 bis {last} stehen für einen Gewinn.\n\n{runs}\n\nSchätze damit die Wahrscheinlichkeit für mindestens einen Gewinn."
  en: "A ticket wins with probability {rate}. Pairs of random digits simulate buying two tickets. The digits 0 to {last} stand for a win.\n\n{runs}\n\nUse these trials to estimate the probability of at least one win."
  pt: "Um bilhete é premiado com probabilidade {rate}. Pares de algarismos aleatórios simulam a compra de dois bilhetes. Os algarismos de 0 a {last} indicam prêmio.\n\n{runs}\n\nUse a simulação para estimar a probabilidade de ganhar pelo menos um prêmio."
planned:
  text:
    de: "{who} trifft {rate} {who:seiner|ihrer} Freiwürfe. Du sollst die Würfe mit {tickets} Zetteln in einem Beutel simulieren."
    en: "{who} makes {rate} of {who:his|her} free throws. You want to simulate the throws with {tickets} slips of paper in a bag."
    pt: "{who} acerta {rate} dos lances livres. Você vai simular os lances com {tickets} papéis em um saco."
  slips: {de: "Auf wie vielen Zetteln muss „Treffer“ stehen?", en: "How many slips must say “hit”?", pt: "Em quantos papéis deve estar escrito “acerto”?"}
  ask:
    de: Beschreibe, wie du damit die Wahrscheinlichkeit für zwei Treffer bei zwei Würfen schätzt.
    en: Describe how to use the bag to estimate the probability of two hits in two throws.
    pt: Descreva como usar os papéis para estimar a probabilidade de dois acertos em dois lances.
  plan:
    de: Einen Zettel ziehen, zurücklegen und noch einmal ziehen. Das oft wiederholen. Die Zahl der Doppeltreffer durch die Zahl der Durchgänge teilen.
    en: Draw a slip, put it back and draw again. Repeat this many times. Divide the number of double hits by the number of trials.
    pt: Sortear um papel, devolvê-lo e sortear de novo. Repetir isso muitas vezes. Dividir o número de acertos duplos pelo número de repetições.
good_runs: {de: "Paare mit Gewinn: {hits}", en: "Pairs with a win: {hits}", pt: "Pares com prêmio: {hits}"}
points:
  de: "In ein Quadrat mit der Seitenlänge 1 ist ein Viertelkreis mit dem Radius 1 gezeichnet. Von {n} zufälligen Punkten im Quadrat liegen {k} im Viertelkreis. Welcher Näherungswert für π ergibt sich daraus?"
  en: "A quarter circle of radius 1 is drawn in a square of side 1. Of {n} random points in the square, {k} lie in the quarter circle. What estimate of π does this give?"
  pt: "Um quarto de círculo de raio 1 está desenhado em um quadrado de lado 1. De {n} pontos aleatórios do quadrado, {k} caem no quarto de círculo. Que estimativa de π se obtém?"
quarter_disc:
  de: "Der Anteil der Treffer nähert den Flächenanteil $pi/4$ an."
  en: "The share of hits is close to the share of the area, $pi/4$."
  pt: "A fração de pontos aproxima a fração da área, $pi/4$."
mistakes:
  absolute:
    de: Die absolute Häufigkeit wird als Prozentsatz angegeben.
    en: The count is given as the percentage.
    pt: A frequência absoluta é dada como porcentagem.
  others: {de: Die übrigen Fälle werden gezählt., en: The other cases are counted., pt: Contam-se os outros casos.}
  even:
    de: Eintreten und Ausbleiben werden für gleich häufig gehalten.
    en: Happening and not happening are taken to be equally common.
    pt: Supõe-se que ocorrer e não ocorrer sejam igualmente frequentes.
