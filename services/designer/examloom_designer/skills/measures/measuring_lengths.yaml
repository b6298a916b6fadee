title: {de: Längen messen, en: Measuring length, pt: Medindo comprimentos}
subject: math
concepts: [length]
grades: [0, 4]
codes: [1.MD.A.1, 1.MD.A.2, 2.MD.A.1, 2.MD.A.2, 2.MD.A.4, 2.MD.B.5, BY-GS-M12-3.1-2, BY-GS-M12-3.1-4,
  BY-GS-M12-3.2-2, BY-GS-M12-3.3-2, BY-GS-M34-3.1-1, ENG-Y1-ME-1, ENG-Y1-ME-2, ENG-Y2-ME-1, ENG-Y2-ME-2,
  ENG-Y3-ME-1, EF01MA15, EF02MA16, EF03MA17, EF03MA19, EF04MA20]
---
pencil: {de: "Wie lang ist der Stift?", en: "How long is the pencil?", pt: "Quanto mede o lápis?"}
pencil_claim: {de: "Der Stift ist {claimed} lang.", en: "The length of the pencil is {claimed}.", pt: "O lápis mede {claimed}."}
ends: {de: "Der Anfang liegt bei {start}, das Ende bei {end}.", en: "It starts at {start} and ends at {end}.", pt: "Começa no {start} e termina no {end}."}
millimetres: {de: "Wie viele Millimeter ist der Streifen lang?", en: "How many millimeters long is the strip?", en-GB: "How many millimetres long is the strip?", pt: "Quantos milímetros mede a tira?"}
line: {de: "Zeichne am Lineal eine Strecke von {size}.", en: "Draw a line of {size} along the ruler.", pt: "Desenhe junto à régua uma linha de {size}."}
longer: {de: "Wie viel ist Stift A länger als Stift B?", en: "How much longer is pencil A than pencil B?", pt: "Quanto o lápis A mede a mais que o lápis B?"}
end_to_end: {de: "Schau genau, wo die Stifte beginnen. Wie lang sind beide Stifte zusammen?", en: "Look at where the pencils start. How long are both pencils together?", pt: "Veja onde cada lápis começa. Quanto medem os dois lápis juntos?"}
shorter: {de: "Von der kürzeren Einheit braucht man mehr.", en: "A shorter unit fits more times.", pt: "A unidade menor cabe mais vezes."}
rank: {de: "Ordne. Beginne mit der {rising:kleinsten|größten} Länge.", en: "Put in order. Start with the {rising:shortest|longest}.", pt: "Ordene. Comece pelo {rising:menor|maior} comprimento."}
sticks:
  text: {de: "Ein Heft ist {sticks} Stäbchen lang. Ein Stäbchen ist so lang wie {each} Büroklammern.", en: "A book is {sticks} sticks long. One stick is as long as {each} paper clips.", pt: "Um caderno mede {sticks} palitos. Um palito mede o mesmo que {each} clipes."}
  ask: {de: "Wie viele Büroklammern ist das Heft lang?", en: "How many paper clips long is the book?", pt: "Quantos clipes mede o caderno?"}
  answer: {de: "Das Heft ist {answer} Büroklammern lang.", en: "The book is {answer} paper clips long.", pt: "O caderno mede {answer} clipes."}
difference:
  text: {de: "Ein rotes Seil ist {a} lang. Ein blaues Seil ist {b} lang.", en: "A red rope is {a} long. A blue rope is {b} long.", pt: "Uma corda vermelha mede {a}. Uma corda azul mede {b}."}
  ask: {de: "Wie viel länger ist das rote Seil?", en: "How much longer is the red rope?", pt: "Quanto a corda vermelha mede a mais?"}
  answer: {de: "Das rote Seil ist {answer} länger.", en: "The red rope is {answer} longer.", pt: "A corda vermelha mede {answer} a mais."}
total:
  text: {de: "{who} rennt {a}. Dann hüpft {who:er|sie} noch {b}.", en: "{who} runs {a}. Then {who:he|she} hops {b}.", pt: "{who} corre {a}. Depois, anda mais {b}."}
  ask: {de: "Wie weit ist das zusammen?", en: "How far is that in all?", pt: "Qual é a distância total?"}
  answer: {de: "Zusammen sind es {answer}.", en: "That is {answer} in all.", pt: "A distância total é {answer}."}
both:
  text: {de: "Eine Girlande ist {a} lang. Eine andere ist {less} kürzer.", en: "One paper chain is {a} long. Another is {less} shorter.", pt: "Um varal mede {a}. Outro mede {less} a menos."}
  ask: {de: "Wie lang sind beide zusammen?", en: "How long are both together?", pt: "Quanto medem os dois juntos?"}
  answer: {de: "Zusammen sind sie {answer} lang.", en: "Together they are {answer} long.", pt: "Juntos, eles medem {answer}."}
three:
  text: {de: "{who} hat {a} Schnur und kauft noch {b}. Für einen Drachen braucht {who:er|sie} {used}.", en: "{who} has {a} of string and buys {b} more. {who:He|She} uses {used} for a kite.", pt: "{who} tem {a} de linha e compra mais {b}. Depois, usa {used} em uma pipa."}
  ask: {de: "Wie viel Schnur ist übrig?", en: "How much string is left?", pt: "Quanta linha sobra?"}
  answer: {de: "Es sind {answer} übrig.", en: "There are {answer} left.", pt: "Sobram {answer}."}
fair:
  text: {de: "Eine Papierkette ist {a} lang, eine andere {b}. Beide sollen gleich lang werden.", en: "One paper chain is {a} long. Another is {b} long. Both should be the same length.", pt: "Uma corrente de papel mede {a}. Outra mede {b}. As duas devem ficar do mesmo tamanho."}
  ask: {de: "Wie viel musst du von der einen an die andere hängen?", en: "How much must you move from one to the other?", pt: "Quanto é preciso passar de uma para a outra?"}
  answer: {de: "Du musst {answer} umhängen.", en: "You must move {answer}.", pt: "É preciso passar {answer}."}
estimate:
  text: {de: "Eine Leiter ist {size} lang. Ein Baum ist etwa so hoch wie {times} solche Leitern.", en: "A ladder is {size} long. A tree is about as tall as {times} such ladders.", pt: "Uma escada mede {size}. Uma árvore tem cerca de {times} escadas de altura."}
  ask: {de: "Wie hoch ist der Baum ungefähr?", en: "About how tall is the tree?", pt: "Qual é a altura aproximada da árvore?"}
  answer: {de: "Der Baum ist etwa {answer} hoch.", en: "The tree is about {answer} tall.", pt: "A árvore tem cerca de {answer}."}
mistakes:
  end_read: {de: Nur die Zahl am Ende wird abgelesen., en: Only the number at the end is read., pt: Lê-se apenas o número do fim.}
  marks: {de: Die Striche werden gezählt statt der Abstände., en: The marks are counted instead of the spaces., pt: Contam-se os traços em vez dos espaços.}
  ruler: {de: Die Länge des Lineals wird angegeben., en: The length of the ruler is given., pt: Indica-se o comprimento da régua.}
  same_count: {de: Die Anzahl wird für die neue Einheit übernommen., en: The count is kept for the new unit., pt: Mantém-se o número na nova unidade.}
