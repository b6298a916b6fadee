title: {de: Mehrstufige Zufallsexperimente, en: Compound events and tree diagrams, pt: Experimentos em etapas}
subject: math
concepts: [compound_probability]
grades: [7, 12]
codes: [7.SP.C.8a, 7.SP.C.8b, HSS-CP.B.8, EF08MA22, EF09MA20, EM13MAT312, BY-GYM-M10-2-1, BY-GYM-M10-2-2, ENG-KS3-P-4]
---
bags:
  balls:
    de: "In einer Urne liegen {r} rote und {b} blaue Kugeln. Es wird zweimal {back:mit|ohne} Zurücklegen gezogen."
    en: "A bag holds {r} red and {b} blue balls. Two are drawn at random, one after the other, {back:with|without} replacement."
    pt: "Uma urna tem {r} bolas vermelhas e {b} azuis. Duas são sorteadas, uma após a outra, {back:com|sem} reposição."
  pens:
    de: "In einem Mäppchen sind {r} rote und {b} blaue Stifte. Du ziehst blind einen Stift, {back:legst ihn zurück|behältst ihn} und ziehst noch einmal."
    en: "A case holds {r} red and {b} blue pens. You take one without looking, {back:put it back|keep it} and take one again."
    pt: "Um estojo tem {r} canetas vermelhas e {b} azuis. Você tira uma sem olhar, {back:devolve-a|fica com ela} e tira mais uma."
  cards:
    de: "Ein Stapel enthält {r} rote und {b} blaue Karten. Eine Karte wird zufällig gezogen und {back:wieder untergemischt|beiseitegelegt}. Dann wird noch einmal gezogen."
    en: "A pile has {r} red and {b} blue cards. One is picked at random and {back:shuffled back in|set aside}. Then a card is picked again."
    pt: "Um monte tem {r} cartas vermelhas e {b} azuis. Uma é sorteada e {back:devolvida ao monte|deixada de lado}. Depois, sorteia-se mais uma."
shown:
  de: Aus einer Urne wird zweimal gezogen. Das Baumdiagramm zeigt die Wahrscheinlichkeiten.
  en: The tree diagram shows the probabilities for two draws from a bag.
  pt: A árvore mostra as probabilidades de duas retiradas de uma urna.
events:
  both: {de: zweimal Rot, en: getting red twice, pt: sair vermelho duas vezes}
  neither: {de: zweimal Blau, en: getting blue twice, pt: sair azul duas vezes}
  mixed:
    de: zwei verschiedene Farben
    en: "getting one red and one blue, in either order"
    pt: saírem cores diferentes
  same: {de: zweimal dieselbe Farbe, en: getting two reds or two blues, pt: sair a mesma cor duas vezes}
  some_red: {de: mindestens einmal Rot, en: getting at least one red, pt: sair vermelho pelo menos uma vez}
  some_blue: {de: mindestens einmal Blau, en: getting at least one blue, pt: sair azul pelo menos uma vez}
  sum: {de: "die Augensumme {target}", en: "getting a sum of {target}", pt: "a soma ser {target}"}
complete_tree:
  de: Ergänze die Wahrscheinlichkeiten im Baumdiagramm.
  en: Complete the tree diagram.
  pt: Complete a árvore de probabilidades.
first_stage: {de: Erste Stufe richtig, en: The first stage is correct, pt: Primeira etapa correta}
second_stage: {de: Zweite Stufe richtig, en: The second stage is correct, pt: Segunda etapa correta}
second_draw:
  de: "{back:Beim zweiten Zug sind die Anzahlen unverändert|Beim zweiten Zug fehlt das zuerst gezogene Stück}."
  en: "{back:Nothing has changed for the second draw|The first item is missing from the second draw}."
  pt: "{back:Nada muda na segunda retirada|Na segunda retirada, falta o item já retirado}."
two_dice:
  de: "Zwei faire Würfel tragen jeweils die Zahlen von 1 bis {n}. Beide werden geworfen."
  en: "Two fair dice each have faces numbered 1 to {n}. Both are rolled."
  pt: "Dois dados honestos têm faces numeradas de 1 a {n}. Os dois são lançados."
rolls: {de: "Passende Würfe: {rolls}", en: "Rolls that fit: {rolls}", pt: "Lançamentos que servem: {rolls}"}
attempts:
  throws:
    de: "{who} trifft beim Freiwurf jedes Mal mit der Wahrscheinlichkeit {p}, unabhängig von den anderen Würfen. Mit welcher Wahrscheinlichkeit trifft {who:er|sie} bei {n} Würfen mindestens einmal?"
    en: "{who} scores each free throw with probability {p}, independently of other throws. What is the probability that {who:he|she} scores at least once in {n} throws?"
    pt: "{who} acerta cada lance livre com probabilidade {p}, independentemente dos outros. Qual é a probabilidade de acertar pelo menos uma vez em {n} lances?"
  lights:
    de: "Auf einer Strecke stehen {n} Ampeln. Jede zeigt unabhängig von den anderen mit der Wahrscheinlichkeit {p} Rot. Mit welcher Wahrscheinlichkeit zeigt mindestens eine Ampel Rot?"
    en: "A route has {n} traffic lights. Each is red with probability {p}, independently of the rest. What is the probability that at least one is red?"
    pt: "Um trajeto tem {n} semáforos independentes. Cada um está vermelho com probabilidade {p}. Qual é a probabilidade de pelo menos um estar vermelho?"
never:
  de: "Gegenereignis „keinmal“:"
  en: "The complement, not even once:"
  pt: "Evento complementar, nenhuma vez:"
chance_is:
  de: "Die Wahrscheinlichkeit beträgt {answer}."
  en: "The probability is {answer}."
  pt: "A probabilidade é {answer}."
three_draws:
  de: "In einer Urne liegen {r} rote und {b} blaue Kugeln. Drei Kugeln werden nacheinander ohne Zurücklegen gezogen. Mit welcher Wahrscheinlichkeit kommen dabei beide Farben vor?"
  en: "A bag holds {r} red and {b} blue balls. Three balls are drawn at random, one after the other, without replacement. What is the probability of getting at least one red and at least one blue?"
  pt: "Uma urna tem {r} bolas vermelhas e {b} azuis. Três bolas são sorteadas, uma após a outra, sem reposição. Qual é a probabilidade de as duas cores aparecerem entre elas?"
only_red: {de: "Nur Rot:", en: "Only red:", pt: "Só vermelhas:"}
only_blue: {de: "Nur Blau:", en: "Only blue:", pt: "Só azuis:"}
mistakes:
  replacement:
    de: Ziehen mit und ohne Zurücklegen wird verwechselt.
    en: Drawing with and without replacement are confused.
    pt: Confundem-se retiradas com e sem reposição.
  one_path:
    de: Nur einer der Pfade wird gezählt.
    en: Only one of the paths is counted.
    pt: Conta-se só um dos caminhos.
  paths_counted:
    de: Die Pfade werden für gleich wahrscheinlich gehalten.
    en: The paths are taken to be equally likely.
    pt: Os caminhos são tomados como igualmente prováveis.
  sums_counted:
    de: Alle Summen werden für gleich wahrscheinlich gehalten.
    en: All sums are taken to be equally likely.
    pt: Todas as somas são tomadas como igualmente prováveis.
  every_time:
    de: "Das ist die Wahrscheinlichkeit für „jedes Mal“."
    en: This is the probability that it happens every time.
    pt: Essa é a probabilidade de ocorrer todas as vezes.
