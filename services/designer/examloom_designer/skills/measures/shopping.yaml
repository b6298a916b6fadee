title: {de: Einkaufen, en: Shopping and change, pt: Compras e troco}
subject: math
concepts: [money]
grades: [1, 8]
codes: [2.MD.C.8, 4.MD.A.2, BY-GS-M12-3.3-1, BY-GS-M12-3.3-2, BY-GS-M34-3.1-2, BY-GS-M34-3.3-2, BY-GYM-M5-4.1-2, ENG-Y2-ME-5, ENG-Y3-ME-3, ENG-Y4-FR-10, ENG-Y4-ME-4, ENG-Y5-ME-7, ENG-KS3-N-12, EF01MA19, EF02MA20, EF03MA24, EF04MA25]
---
change: {de: "Wie viel Geld bekommst du zurück?", en: "How much change do you get?", pt: "Qual é o troco?"}
paid: {de: "Es kostet {price}. Du gibst {note}.", en: "It costs {price}. You pay with {note}.", pt: "Custa {price}. Você paga com {note}."}
purchases:
  school:
    text: {de: "{who} kauft Stifte für {a} und ein Buch für {b}. {who:Er|Sie} gibt {note}.", en: "{who} buys pens for {a} and a book for {b}. {who:He|She} pays with {note}.", pt: "{who} compra canetas por {a} e um gibi por {b}. {who:Ele|Ela} paga com {note}."}
    ask: {de: "Wie viel bekommt {who:er|sie} zurück?", en: "How much change does {who:he|she} get?", pt: "Qual é o troco?"}
    answer: {de: "{who} bekommt {answer} zurück.", en: "{who} gets {answer} back.", pt: "O troco é de {answer}."}
  market:
    text: {de: "{who} hat {note}. {who:Er|Sie} kauft Obst für {a} und Käse für {b}.", en: "{who} has {note}. {who:He|She} buys fruit for {a} and cheese for {b}.", pt: "{who} tem {note}. {who:Ele|Ela} compra frutas por {a} e queijo por {b}."}
    ask: {de: "Wie viel Geld bleibt übrig?", en: "How much money is left?", pt: "Quanto dinheiro sobra?"}
    answer: {de: "{who} hat noch {answer}.", en: "{who} has {answer} left.", pt: "{who} fica com {answer}."}
toys:
  stem: {de: Das sind die Preise im Laden., en: These are the prices at a toy shop., pt: Estes são os preços de uma loja.}
  kite: {de: Drachen, en: Kite, pt: Pipa}
  ball: {de: Ball, en: Ball, pt: Bola}
  puzzle: {de: Puzzle, en: Puzzle, pt: Peteca}
  sum: {de: "Was kosten Drachen und Ball zusammen?", en: "What do the kite and the ball cost together?", pt: "Quanto custam a pipa e a bola juntas?"}
  more: {de: "Wie viel teurer ist der Drachen als das Puzzle?", en: "How much more does the kite cost than the puzzle?", pt: "Quanto a pipa custa a mais que a peteca?"}
tickets:
  text: {de: "{who} kauft {count} gleich teure Karten für ein Fest. {who:Er|Sie} gibt {note} und bekommt {back} zurück.", en: "{who} buys {count} tickets for a fair, all at the same price. {who:He|She} pays with {note} and gets {back} back.", pt: "{who} compra {count} ingressos de mesmo preço. {who:Ele|Ela} paga com {note} e recebe {back} de troco."}
  ask: {de: "Was kostet eine Karte?", en: "What does one ticket cost?", pt: "Quanto custa cada ingresso?"}
  answer: {de: "Eine Karte kostet {answer}.", en: "One ticket costs {answer}.", pt: "Cada ingresso custa {answer}."}
family:
  text: {de: "Im Museum zahlen Erwachsene {adult} und Kinder {child}. Eine Familienkarte kostet {family}. Es kommen {adults} Erwachsene mit {children} Kindern.", en: "A museum charges {adult} for an adult and {child} for a child. A family ticket costs {family}. A family has {adults} adults and {children} children.", pt: "Em um museu, adultos pagam {adult} e crianças pagam {child}. O ingresso familiar custa {family}. Uma família tem {adults} adultos e {children} crianças."}
  ask: {de: "Wie viel sparen sie mit der Familienkarte?", en: "How much do they save with the family ticket?", pt: "Quanto ela economiza com o ingresso familiar?"}
  answer: {de: "Mit der Familienkarte sparen sie {answer}.", en: "They save {answer} with the family ticket.", pt: "Com o ingresso familiar, a economia é de {answer}."}
mistakes:
  not_exchanged: {de: Beim Ergänzen wird einer zu viel gezählt., en: One too many is counted when counting up., pt: Conta-se um a mais ao completar o valor.}
  price_given: {de: Statt des Rückgelds wird der Preis genannt., en: The price is given instead of the change., pt: Indica-se o preço em vez do troco.}
  one_thing: {de: Ein Einkauf wird vergessen., en: One purchase is forgotten., pt: Uma das compras é esquecida.}
