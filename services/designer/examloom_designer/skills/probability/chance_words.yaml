title: {de: Chancen einschätzen, en: "How likely is it?", pt: Noção de acaso}
subject: math
concepts: [likelihood]
grades: [1, 7]
codes: [EF01MA20, EF02MA21, EF03MA25, EF04MA26, EF05MA22, BY-GS-M12-4.2-2, BY-GS-M34-4.2-1, BY-GS-M34-4.2-2]
---
certain: {de: sicher, en: certain, pt: acontece com certeza}
possible: {de: "möglich, aber nicht sicher", en: possible but not certain, pt: talvez aconteça}
impossible: {de: unmöglich, en: impossible, pt: é impossível}
judge_balls:
  de: "Du ziehst eine Kugel, ohne hinzusehen. Kreuze an, was stimmt."
  en: "You take one ball without looking. How likely is each event?"
  pt: Você tira uma bola sem olhar. Marque a resposta certa.
judge_dice:
  de: Du würfelst mit einem Würfel mit den Zahlen 1 bis 6. Kreuze an.
  en: You roll a die numbered 1 to 6. Mark one box in each row.
  en-GB: You roll a dice numbered 1 to 6. Tick one box in each row.
  pt: Você joga um dado com os números de 1 a 6. Marque uma opção em cada linha.
number:
  de: "Die Zahl ist {above:größer|kleiner} als {limit}."
  en: "The number is {above:greater|less} than {limit}."
  pt: "O número é {above:maior|menor} que {limit}."
rolls: {de: "Du würfelst eine {limit}.", en: "You roll the number {limit}.", pt: "Sai o número {limit}."}
balls:
  certain: {de: Das stimmt für jede Kugel., en: This is true of every ball., pt: Isso vale para todas as bolas.}
  possible:
    de: Das stimmt nur für manche Kugeln.
    en: This is true of only some balls.
    pt: Isso vale só para algumas bolas.
  impossible: {de: Das stimmt für keine Kugel., en: This is true of no ball., pt: Isso não vale para nenhuma bola.}
faces:
  certain:
    de: "{prompt} Das stimmt für jede Seite."
    en: "{prompt} Every face fits."
    pt: "{prompt} Todas as faces servem."
  possible:
    de: "{prompt} Das stimmt nur für einen Teil der Seiten."
    en: "{prompt} Not every face fits, but at least one does."
    pt: "{prompt} Só parte das faces serve."
  impossible:
    de: "{prompt} Das stimmt für keine Seite."
    en: "{prompt} No face fits."
    pt: "{prompt} Nenhuma face serve."
best_colour:
  de: "Welche Farbe hat die {most:größte|kleinste} Chance?"
  en: "Which color is {most:most|least} likely?"
  en-GB: "Which colour is {most:most|least} likely?"
  pt: "Qual cor tem a {most:maior|menor} chance de sair?"
best_spinner:
  de: "{colour} gewinnt. Bei welchem Glücksrad ist deine Chance am größten?"
  en: "You win on {colour}. Which spinner gives you the best chance?"
  pt: "Você ganha se sair {colour}. Em qual roleta sua chance é maior?"
winning_fields:
  de: "Alle Räder haben gleich viele Felder. Gewinnfelder: {wins}"
  en: "All spinners have the same number of sections. Winning sections: {wins}"
  pt: "As roletas têm o mesmo número de partes. Partes vencedoras: {wins}"
evened:
  de: "Du ziehst eine Kugel. Nur {colour} gewinnt. Gewinnen und Verlieren sollen die gleiche Chance haben. Wie viele Kugeln dieser Farbe musst du dazulegen?"
  en: "You take one ball. Only {colour} wins. Winning and losing should be equally likely. How many {colour} balls must you add?"
  pt: "Você tira uma bola. Só ganha se sair {colour}. Ganhar e perder devem ter a mesma chance. Quantas bolas dessa cor você deve acrescentar?"
game:
  de: "Zwei Kinder drehen das Glücksrad. Das eine gewinnt bei {a}. Das andere gewinnt bei {b} und bei {c}."
  en: "Two children play with this spinner. One wins on {a}. The other wins on {b} or {c}."
  pt: "Duas crianças giram a roleta. Uma ganha se sair {a}. A outra ganha se sair {b} ou {c}."
fair: {de: Beide haben die gleiche Chance., en: Both have the same chance., pt: As duas têm a mesma chance.}
same_fields:
  de: Beide haben gleich viele Felder.
  en: Both have the same number of sections.
  pt: As duas têm o mesmo número de partes.
compared: {de: "Anzahlen vergleichen:", en: "Compare the counts:", pt: "Comparando as quantidades:"}
likelier:
  de: "{a} hat eine größere Chance als {b}."
  en: "Getting {a} is more likely than getting {b}."
  pt: "É mais provável sair {a} do que {b}."
two_dice:
  de: Ein roter und ein blauer Spielwürfel werden geworfen. Die Augenzahlen werden addiert.
  en: A red die and a blue die are rolled, and their numbers are added.
  en-GB: A red dice and a blue dice are rolled, and their numbers are added.
  pt: Um dado vermelho e um azul são lançados, e os pontos são somados.
likelier_sum:
  de: "Die Summe {first} ist wahrscheinlicher als die Summe {second}."
  en: "A sum of {first} is more likely than a sum of {second}."
  pt: "A soma {first} tem mais chance de sair que a soma {second}."
ways: {de: "Würfe mit der Summe {total}: {rolls}", en: "Rolls that make {total}: {rolls}", pt: "Lançamentos que dão {total}: {rolls}"}
ways_compared: {de: "Es stehen {a} gegen {b} Möglichkeiten.", en: "That is {a} ways against {b}.", pt: "São {a} possibilidades contra {b}."}
mistakes:
  not_certain:
    de: "Sicher ist nur, was in jedem Fall eintritt."
    en: Only what happens every time is certain.
    pt: Só é certo o que acontece em todos os casos.
  not_possible:
    de: Dazu müssten manche Fälle passen und manche nicht.
    en: "For that, some outcomes would have to fit and some not."
    pt: "Para isso, alguns casos teriam de servir e outros não."
  not_impossible:
    de: "Unmöglich ist nur, was nie eintritt."
    en: Only what can never happen is impossible.
    pt: Só é impossível o que nunca acontece.
  not_compared:
    de: Die Anzahlen werden nicht richtig verglichen.
    en: The numbers are not compared correctly.
    pt: As quantidades não são comparadas corretamente.
