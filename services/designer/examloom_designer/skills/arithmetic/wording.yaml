calculate: {de: Rechne., en: Solve., en-GB: Work out., pt: Calcule.}
in_steps:
  de: Rechne in Schritten. Schreibe deinen Weg auf.
  en: Solve in steps. Show your work.
  en-GB: Work out in steps. Show your method.
  pt: Calcule por partes. Mostre como fez.
fill_box: {de: "Welche Zahl fehlt?", en: Write the missing number., pt: Escreva o número que falta.}
true: {de: richtig, en: True, pt: Verdadeiro}
true_or_false: {de: "Richtig oder falsch? Kreuze an.", en: "True or false?", pt: "Verdadeiro ou falso?"}
match: {de: "Welches Ergebnis passt?", en: Match each one with its answer., pt: Associe cada conta ao resultado.}
number_is: {de: "Die Zahl heißt {answer}.", en: "The number is {answer}.", pt: "O número é {answer}."}
picture:
  de: Schreibe die Rechnung zum Bild.
  en: Write a number sentence for the picture.
  pt: Escreva a conta que a figura mostra.
which_sum: {de: "Welche Rechnung passt?", en: "Which calculation fits?", pt: "Qual conta resolve o problema?"}
estimate: {de: "Überschlag:", en: "Estimate:", pt: "Estimativa:"}
proof: {de: "Probe:", en: "Check:", pt: "Verificação:"}
columns:
  calculate:
    de: Rechne schriftlich.
    en: Use the standard algorithm.
    en-GB: Use the formal written method.
    pt: Resolva usando o algoritmo.
  estimated:
    de: Überschlage zuerst. Rechne dann schriftlich.
    en: Estimate first. Then use the standard algorithm.
    en-GB: Estimate first. Then use the formal written method.
    pt: Faça uma estimativa. Depois arme a conta e resolva.
  checked:
    de: Rechne schriftlich. Mache die Probe mit der Umkehraufgabe.
    en: Use the standard algorithm. Check with the inverse operation.
    en-GB: Use the formal written method. Check with the inverse.
    pt: Arme a conta e resolva. Confira com a operação inversa.
  digits:
    de: Einige Ziffern fehlen. Finde sie und prüfe nach, ob die Rechnung damit stimmt.
    en: Some digits are missing. Find them, and check that they make the calculation correct.
    pt: Faltam alguns algarismos. Descubra quais são e confira se a conta fica certa.
  flawed:
    de: "{who} hat sich verrechnet. Erkläre den Fehler und rechne richtig."
    en: "{who} has made a mistake. Explain it, then find the correct answer."
    pt: "{who} errou esta conta. Explique o erro e calcule o resultado certo."
  places:
    0: {de: "Einer:", en: "Ones:", pt: "Unidades:"}
    1: {de: "Zehner:", en: "Tens:", pt: "Dezenas:"}
    2: {de: "Hunderter:", en: "Hundreds:", pt: "Centenas:"}
    3: {de: "Tausender:", en: "Thousands:", pt: "Unidades de milhar:"}
    4: {de: "Zehntausender:", en: "Ten thousands:", pt: "Dezenas de milhar:"}
    5: {de: "Hunderttausender:", en: "Hundred thousands:", pt: "Centenas de milhar:"}
    6: {de: "Millionen:", en: "Millions:", pt: "Unidades de milhão:"}
  error_named: {de: Fehler zutreffend erklärt, en: Explains the mistake, pt: Explica o erro}
  proof_made: {de: Passende Probe, en: A fitting check, pt: Verificação adequada}
  by_place: {de: Stelle für Stelle gerechnet, en: Worked place by place, pt: Cálculo ordem por ordem}
  method:
    de: Stellen richtig untereinander, Verfahren erkennbar
    en: The method is set out with the places lined up
    pt: Conta armada com as ordens alinhadas
  estimate_made:
    de: Sinnvoller Überschlag, auch mit anderer Rundung
    en: A sensible estimate, with any rounding
    pt: Estimativa razoável, com qualquer arredondamento
sentences:
  3: {all: "{s1} {s2} {s3}"}
  4: {all: "{s1} {s2} {s3} {s4}"}
  5: {all: "{s1} {s2} {s3} {s4} {s5}"}
# Every Portuguese noun of these two groups is feminine, which the stories rely on.
things:
  marbles: {de: Murmeln, en: marbles, pt: bolinhas de gude}
  stickers: {de: Aufkleber, en: stickers, pt: figurinhas}
  shells: {de: Muscheln, en: shells, pt: conchas}
  beads: {de: Perlen, en: beads, pt: miçangas}
  cards: {de: Sammelkarten, en: cards, pt: cartas}
goods:
  bottles: {de: Flaschen, en: bottles, pt: garrafas}
  cans: {de: Dosen, en: cans, en-GB: tins, pt: latas}
  candles: {de: Kerzen, en: candles, pt: velas}
  cups: {de: Tassen, en: mugs, pt: canecas}
mistakes:
  other_operation: {de: Es wird die falsche Rechenart gewählt., en: The wrong operation is used., pt: Usa-se a operação errada.}
  count_short:
    de: Beim Zählen wird die Startzahl mitgezählt.
    en: The starting number is counted too.
    pt: O número inicial também é contado.
  count_over:
    de: Es wird einen Schritt zu weit gezählt.
    en: The count goes one step too far.
    pt: A contagem avança um passo a mais.
  carry_lost:
    de: Der Übertrag wird vergessen.
    en: The regrouped amount is forgotten.
    en-GB: The exchange is forgotten.
    pt: A troca entre as ordens é esquecida.
  smaller_from_larger:
    de: An jeder Stelle wird die kleinere Ziffer von der größeren abgezogen.
    en: In each place the smaller digit is taken from the larger one.
    pt: Em cada ordem, tira-se o algarismo menor do maior.
  one_group_short: {de: Es werden zu wenige Gruppen gezählt., en: Too few groups are counted., pt: Contam-se grupos a menos.}
  one_group_over: {de: Es wird eine Gruppe zu viel gezählt., en: This is one group too many., pt: Conta-se um grupo a mais.}
  divisor_copied:
    de: Der Teiler wird als Ergebnis genommen.
    en: The divisor is given as the answer.
    pt: O divisor é dado como resultado.
  zero_lost: {de: Im Ergebnis fehlt eine Stelle., en: The answer has one digit too few., pt: Falta um algarismo no resultado.}
  zero_added:
    de: Das Ergebnis hat eine Stelle zu viel.
    en: The answer has one digit too many.
    pt: O resultado tem um algarismo a mais.
  not_shifted:
    de: Ein Teilprodukt steht an der falschen Stelle.
    en: A partial product is in the wrong place.
    pt: Um produto parcial fica na ordem errada.
  part_forgotten:
    de: Ein Teil der Zahl wird vergessen.
    en: One part of the number is left out.
    pt: Uma parte do número é esquecida.
  step_missed: {de: Ein Rechenschritt fehlt., en: A step is left out., pt: Falta uma etapa da conta.}
scenes:
  collection:
    start: {de: "{who} hat {a} {things}.", en: "{who} has {a} {things}.", pt: "{who} tem {a} {things}."}
    some: {de: "{who} hat einige {things}.", en: "{who} has some {things}.", pt: "{who} tem algumas {things}."}
    gain: {de: "{who:Er|Sie} bekommt {b} dazu.", en: "{who:He|She} gets {b} more.", pt: "{who:Ele|Ela} ganha mais {b}."}
    gain_some:
      de: "{who:Er|Sie} bekommt noch welche dazu."
      en: "{who:He|She} gets some more."
      pt: "{who:Ele|Ela} ganha mais algumas."
    loss: {de: "{who:Er|Sie} verschenkt {b}.", en: "{who:He|She} gives {b} away.", pt: "{who:Ele|Ela} dá {b} de presente."}
    loss_some:
      de: "{who:Er|Sie} verschenkt einige."
      en: "{who:He|She} gives some away."
      pt: "{who:Ele|Ela} dá algumas de presente."
    end: {de: "Jetzt hat {who:er|sie} {c}.", en: "Now {who:he|she} has {c}.", pt: "Agora tem {c}."}
    ask_end:
      de: "Wie viele hat {who:er|sie} jetzt?"
      en: "How many does {who:he|she} have now?"
      pt: "Com quantas {who:ele|ela} fica?"
    ask_start:
      de: "Wie viele hatte {who:er|sie} am Anfang?"
      en: "How many did {who:he|she} have at first?"
      pt: "Quantas {who:ele|ela} tinha no começo?"
    ask_gain:
      de: "Wie viele hat {who:er|sie} bekommen?"
      en: "How many did {who:he|she} get?"
      pt: "Quantas {who:ele|ela} ganhou?"
    ask_loss:
      de: "Wie viele hat {who:er|sie} verschenkt?"
      en: "How many did {who:he|she} give away?"
      pt: "Quantas {who:ele|ela} deu?"
    say_end:
      de: "{who} hat jetzt {answer} {things}."
      en: "{who} has {answer} {things} now."
      pt: "{who} fica com {answer} {things}."
    say_start: {de: "{who} hatte {answer} {things}.", en: "{who} had {answer} {things}.", pt: "{who} tinha {answer} {things}."}
    say_gain:
      de: "{who} hat {answer} {things} bekommen."
      en: "{who} got {answer} {things}."
      pt: "{who} ganhou {answer} {things}."
    say_loss:
      de: "{who} hat {answer} {things} verschenkt."
      en: "{who} gave away {answer} {things}."
      pt: "{who} deu {answer} {things}."
  yard:
    start:
      de: "Auf dem Schulhof spielen {a} Kinder."
      en: "{a} children are on the playground."
      en-GB: "{a} children are in the playground."
      pt: "Há {a} crianças no pátio."
    some:
      de: Auf dem Schulhof spielen Kinder.
      en: Some children are on the playground.
      en-GB: Some children are in the playground.
      pt: Há algumas crianças no pátio.
    gain: {de: "{b} kommen dazu.", en: "{b} more join them.", pt: "Chegam mais {b}."}
    gain_some: {de: Es kommen noch welche dazu., en: Some more join them., pt: Chegam mais algumas.}
    loss: {de: "{b} gehen ins Haus.", en: "{b} go inside.", pt: "{b} vão para a sala."}
    loss_some: {de: Einige gehen ins Haus., en: Some go inside., pt: Algumas vão para a sala.}
    end: {de: "Jetzt sind {c} auf dem Hof.", en: "Now {c} are outside.", pt: "Agora há {c} no pátio."}
    ask_end: {de: "Wie viele sind jetzt auf dem Hof?", en: "How many are outside now?", pt: "Quantas há agora no pátio?"}
    ask_start: {de: "Wie viele waren es am Anfang?", en: "How many were there at first?", pt: "Quantas havia no começo?"}
    ask_gain: {de: "Wie viele sind dazugekommen?", en: "How many joined them?", pt: "Quantas chegaram?"}
    ask_loss: {de: "Wie viele sind ins Haus gegangen?", en: "How many went inside?", pt: "Quantas foram para a sala?"}
    say_end: {de: "Jetzt sind es {answer} Kinder.", en: "{answer} children are outside now.", pt: "Agora há {answer} crianças."}
    say_start: {de: "Es waren {answer} Kinder.", en: "There were {answer} children.", pt: "Havia {answer} crianças."}
    say_gain: {de: "{answer} Kinder sind dazugekommen.", en: "{answer} children joined them.", pt: "Chegaram {answer} crianças."}
    say_loss:
      de: "{answer} Kinder sind ins Haus gegangen."
      en: "{answer} children went inside."
      pt: "{answer} crianças foram para a sala."
  store:
    start:
      de: "In einem Lager sind {a} {goods}."
      en: "There are {a} {goods} in a warehouse."
      pt: "Em um depósito há {a} {goods}."
    some: {de: "In einem Lager stehen {goods}.", en: "A warehouse stores {goods}.", pt: "Um depósito guarda {goods}."}
    gain: {de: "Es werden {b} geliefert.", en: "Another {b} are delivered.", pt: "Chegam mais {b}."}
    gain_some: {de: Eine Lieferung kommt dazu., en: A delivery arrives., pt: Chega uma nova entrega.}
    loss: {de: "Dann werden {b} verkauft.", en: "Then {b} are sold.", pt: "Depois são vendidas {b}."}
    loss_some: {de: Ein Teil wird verkauft., en: Some are sold., pt: Uma parte é vendida.}
    end: {de: "Jetzt sind {c} im Lager.", en: "Now there are {c} in stock.", pt: "Agora há {c} no depósito."}
    ask_end: {de: "Wie viele sind jetzt im Lager?", en: "How many are in stock now?", pt: "Quantas há agora no depósito?"}
    ask_start: {de: "Wie viele waren es vorher?", en: "How many were there before?", pt: "Quantas havia antes?"}
    ask_gain: {de: "Wie viele wurden geliefert?", en: "How many were delivered?", pt: "Quantas chegaram?"}
    ask_loss: {de: "Wie viele wurden verkauft?", en: "How many were sold?", pt: "Quantas foram vendidas?"}
    say_end: {de: "Jetzt sind es {answer} {goods}.", en: "There are {answer} {goods} now.", pt: "Agora há {answer} {goods}."}
    say_start:
      de: "Vorher waren es {answer} {goods}."
      en: "There were {answer} {goods} before."
      pt: "Antes havia {answer} {goods}."
    say_gain:
      de: "Es wurden {answer} {goods} geliefert."
      en: "{answer} {goods} were delivered."
      pt: "Chegaram {answer} {goods}."
    say_loss:
      de: "Es wurden {answer} {goods} verkauft."
      en: "{answer} {goods} were sold."
      pt: "Foram vendidas {answer} {goods}."
pairs:
  friends:
    first: {de: "{who} hat {a} {things}.", en: "{who} has {a} {things}.", pt: "{who} tem {a} {things}."}
    second: {de: "{other} hat {b}.", en: "{other} has {b}.", pt: "{other} tem {b}."}
    differs:
      de: "{other} hat {b} {more:mehr|weniger} als {who}."
      en: "{other} has {b} {more:more|fewer} than {who}."
      pt: "{other} tem {b} a {more:mais|menos} que {who}."
    turned:
      de: "Das sind {b} {more:weniger|mehr}, als {other} hat."
      en: "That is {b} {more:fewer|more} than {other} has."
      pt: "São {b} a {more:menos|mais} do que {other} tem."
    both:
      de: "Zusammen mit {other} hat {who:er|sie} {c}."
      en: "{who} and {other} have {c} together."
      pt: "{who} e {other} têm {c} ao todo."
    ask_second: {de: "Wie viele hat {other}?", en: "How many does {other} have?", pt: "Quantas {other} tem?"}
    ask_total:
      de: Wie viele haben sie zusammen?
      en: How many do they have in all?
      en-GB: How many do they have altogether?
      pt: Quantas são ao todo?
    ask_difference: {de: "Wie viele hat {who} mehr?", en: "How many more does {who} have?", pt: "Quantas {who} tem a mais?"}
    say_second: {de: "{other} hat {answer} {things}.", en: "{other} has {answer} {things}.", pt: "{other} tem {answer} {things}."}
    say_total:
      de: "Zusammen haben sie {answer} {things}."
      en: "Together they have {answer} {things}."
      pt: "São {answer} {things} ao todo."
    say_difference:
      de: "{who} hat {answer} {things} mehr."
      en: "{who} has {answer} more {things}."
      pt: "{who} tem {answer} {things} a mais."
  visitors:
    first:
      de: "Im Juli kommen {a} Gäste {venue}."
      en: "In July, {a} people visit {venue}."
      pt: "Em julho, {a} pessoas visitam {venue}."
    second: {de: "Im August sind es {b}.", en: "In August there are {b} visitors.", pt: "Em agosto são {b}."}
    differs:
      de: "Im August sind es {b} {more:mehr|weniger}."
      en: "In August there are {b} {more:more|fewer} visitors."
      pt: "Em agosto são {b} a {more:mais|menos}."
    turned:
      de: "Das sind {b} {more:weniger|mehr} als im August."
      en: "That is {b} {more:fewer|more} than in August."
      pt: "São {b} a {more:menos|mais} do que em agosto."
    both:
      de: "Im Juli und August sind es zusammen {c}."
      en: "In July and August together there are {c} visitors."
      pt: "Em julho e agosto são {c} ao todo."
    ask_second: {de: "Wie viele kommen im August?", en: "How many people come in August?", pt: "Quantas pessoas vêm em agosto?"}
    ask_total:
      de: Wie viele sind es in beiden Monaten zusammen?
      en: How many people come in the two months together?
      pt: Quantas pessoas são nos dois meses?
    ask_difference:
      de: Wie viele Gäste mehr sind es im Juli?
      en: How many more people come in July?
      pt: Quantas pessoas a mais vêm em julho?
    say_second:
      de: "Im August kommen {answer} Gäste."
      en: "{answer} people come in August."
      pt: "Em agosto vêm {answer} pessoas."
    say_total: {de: "Zusammen sind es {answer} Gäste.", en: "{answer} people come in total.", pt: "São {answer} pessoas ao todo."}
    say_difference:
      de: "Im Juli sind es {answer} Gäste mehr."
      en: "{answer} more people come in July."
      pt: "Em julho vêm {answer} pessoas a mais."
venues:
  zoo: {de: in den Tierpark, en: a wildlife park, pt: um zoológico}
  museum: {de: ins Museum, en: a museum, pt: um museu}
  pool: {de: ins Freibad, en: a water park, pt: um parque aquático}
groups:
  bags:
    total:
      de: "{who} hat {n} Tüten. In jeder Tüte sind {size} {things}. Wie viele {things} sind das?"
      en: "{who} has {n} bags. There are {size} {things} in each bag. How many {things} is that?"
      pt: "{who} tem {n} saquinhos. Em cada um há {size} {things}. Quantas são ao todo?"
    size:
      de: "{who} verteilt {total} {things} gerecht auf {n} Tüten. Wie viele kommen in jede Tüte?"
      en: "{who} shares {total} {things} equally among {n} bags. How many go in each bag?"
      pt: "{who} reparte {total} {things} igualmente em {n} saquinhos. Quantas ficam em cada um?"
    n:
      de: "{who} hat {total} {things}. {who:Er|Sie} packt immer {size} in eine Tüte. Wie viele Tüten werden voll?"
      en: "{who} has {total} {things}. {who:He|She} puts {size} in each bag. How many bags does {who:he|she} fill?"
      pt: "{who} tem {total} {things} e põe {size} em cada saquinho. Quantos saquinhos enche?"
    say_total: {de: "Es sind {answer} {things}.", en: "That is {answer} {things}.", pt: "São {answer} {things}."}
    say_size:
      de: "In jede Tüte kommen {answer} {things}."
      en: "{answer} {things} go in each bag."
      pt: "Ficam {answer} em cada saquinho."
    say_n: {de: "{answer} Tüten werden voll.", en: "{who} fills {answer} bags.", pt: "{who} enche {answer} saquinhos."}
  rows:
    total:
      de: "Im Saal stehen {n} Reihen mit je {size} Stühlen. Wie viele Stühle sind das?"
      en: "A hall has {n} rows of {size} chairs. How many chairs are there?"
      pt: "Um salão tem {n} fileiras de {size} cadeiras. Quantas cadeiras são?"
    size:
      de: "{total} Stühle stehen in {n} gleich langen Reihen. Wie viele stehen in jeder Reihe?"
      en: "{total} chairs are in {n} equal rows. How many are in each row?"
      pt: "Há {total} cadeiras em {n} fileiras iguais. Quantas há em cada fileira?"
    n:
      de: "{total} Stühle werden aufgestellt. In jede Reihe kommen {size}. Wie viele Reihen gibt es?"
      en: "{total} chairs are set out in rows of {size}. How many rows are there?"
      pt: "São arrumadas {total} cadeiras em fileiras de {size}. Quantas fileiras são?"
    say_total: {de: "Es sind {answer} Stühle.", en: "There are {answer} chairs.", pt: "São {answer} cadeiras."}
    say_size:
      de: "In jeder Reihe stehen {answer} Stühle."
      en: "There are {answer} chairs in each row."
      pt: "Há {answer} cadeiras em cada fileira."
    say_n: {de: "Es gibt {answer} Reihen.", en: "There are {answer} rows.", pt: "São {answer} fileiras."}
  boxes:
    total:
      de: "Eine Fabrik liefert {n} Kartons mit je {size} {goods}. Wie viele {goods} sind das?"
      en: "A factory sends out {n} boxes of {size} {goods}. How many {goods} is that?"
      pt: "Uma fábrica entrega {n} caixas com {size} {goods} cada. Quantas {goods} são?"
    size:
      de: "Eine Fabrik verteilt {total} {goods} gleichmäßig auf {n} Läden. Wie viele bekommt jeder Laden?"
      en: "A factory shares {total} {goods} equally among {n} shops. How many does each shop get?"
      pt: "Uma fábrica distribui {total} {goods} igualmente entre {n} lojas. Quantas cada loja recebe?"
    n:
      de: "Eine Fabrik verpackt {total} {goods}. In jeden Karton passen {size}. Wie viele Kartons werden voll?"
      en: "A factory packs {total} {goods} in boxes of {size}. How many boxes are filled?"
      pt: "Uma fábrica embala {total} {goods} em caixas de {size}. Quantas caixas ficam cheias?"
    say_total: {de: "Es sind {answer} {goods}.", en: "That is {answer} {goods}.", pt: "São {answer} {goods}."}
    say_size:
      de: "Jeder Laden bekommt {answer} {goods}."
      en: "Each shop gets {answer} {goods}."
      pt: "Cada loja recebe {answer} {goods}."
    say_n: {de: "{answer} Kartons werden voll.", en: "{answer} boxes are filled.", pt: "Ficam cheias {answer} caixas."}
two_lots:
  de: "{who} hat {n} Päckchen. In jedem sind {size} {things}. {other} hat {m} Päckchen mit je {each} Stück. Wie viele {things} haben sie zusammen?"
  en: "{who} has {n} packs of {size} {things}. {other} has {m} packs of {each}. How many {things} do they have together?"
  pt: "{who} tem {n} pacotes com {size} {things} cada. {other} tem {m} pacotes com {each} cada. Quantas são ao todo?"
two_loads:
  de: "Ein Laden bestellt {n} große Kartons mit je {size} {goods}. Dazu kommen {m} kleine mit je {each}. Wie viele {goods} sind das?"
  en: "A shop orders {n} large boxes of {size} {goods}. It also orders {m} small boxes of {each}. How many {goods} is that?"
  pt: "Uma loja compra {n} caixas grandes com {size} {goods} cada. Compra também {m} pequenas com {each} cada. Quantas {goods} são?"
pooled:
  de: "{who} hat {a} {things}, {other} hat {b}. Sie legen alle zusammen. Dann verteilen sie alles gerecht auf {n} Tüten. Wie viele kommen in jede Tüte?"
  en: "{who} has {a} {things} and {other} has {b}. They put them together. Then they share them equally among {n} bags. How many go in each bag?"
  pt: "{who} tem {a} {things} e {other} tem {b}. As crianças juntam tudo e repartem igualmente em {n} saquinhos. Quantas ficam em cada um?"
pooled_loads:
  de: "Eine Fabrik stellt vormittags {a} {goods} her und nachmittags {b}. Alle werden gleichmäßig auf {n} Läden verteilt. Wie viele bekommt jeder Laden?"
  en: "A factory makes {a} {goods} in the morning and {b} in the afternoon. They are all shared equally among {n} shops. How many does each shop get?"
  pt: "Uma fábrica produz {a} {goods} de manhã e {b} à tarde. Todas são distribuídas igualmente entre {n} lojas. Quantas cada loja recebe?"
