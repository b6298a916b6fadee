title: {de: Im Verhältnis aufteilen, en: Sharing in a ratio, pt: Divisão em partes desiguais}
subject: math
concepts: [share_in_ratio]
grades: [5, 10]
codes: [6.RP.A.3, ENG-Y6-RP-4, ENG-KS3-R-5, EF05MA13, EF06MA15, EF09MA08]
---
split: {de: Teile im angegebenen Verhältnis auf., en: Share the amount in the given ratio., pt: Divida a quantia na razão indicada.}
in_ratio: {de: "{total} im Verhältnis {ratio}", en: "{total} in the ratio {ratio}", pt: "{total} na razão {ratio}"}
smaller: {de: Bestimme den kleineren der beiden Teile., en: Find the smaller of the two parts., pt: Calcule a menor das duas partes.}
parts: {de: "Zusammen {total}; ein Teil ist {times}-mal so groß wie der andere.", en: "The total is {total}. One part is {times} times the other.", pt: "O total é {total}. Uma parte é {times} vezes a outra."}
stickers:
  text: {de: "{who} und {other} haben zusammen {total} Sticker. {who} hat {times}-mal so viele wie {other}.", en: "{who} and {other} have {total} stickers altogether. {who} has {times} times as many as {other}.", pt: "{who} e {other} têm {total} figurinhas ao todo. {who} tem {times} vezes a quantidade de {other}."}
  ask: {de: "Wie viele Sticker hat {who}?", en: "How many stickers does {who} have?", pt: "Quantas figurinhas {who} tem?"}
  answer: {de: "{who} hat {answer} Sticker.", en: "{who} has {answer} stickers.", pt: "{who} tem {answer} figurinhas."}
earnings:
  text: {de: "{who} hilft {a} Stunden im Garten, {other} {b} Stunden. Sie teilen {total} nach ihrer Arbeitszeit auf.", en: "{who} helps in a garden for {a} hours and {other} for {b} hours. They share {total} in the ratio of their hours.", pt: "{who} vendeu {a} rifas, e {other} vendeu {b}. Um prêmio de {total} será dividido de acordo com as vendas."}
  ask: {de: "Wie viel bekommt {who}?", en: "How much does {who} get?", pt: "Quanto {who} recebe?"}
  answer: {de: "{who} bekommt {answer}.", en: "{who} gets {answer}.", pt: "{who} recebe {answer}."}
stall:
  text: {de: "{who} bastelt {a} Vogelhäuser, {other} {b}. Beim Verkauf nehmen sie {total} ein und teilen nach der Stückzahl.", en: "{who} builds {a} birdhouses and {other} builds {b}. They sell them all for {total} and share it by the number that each built.", pt: "{who} fez {a} vasos, e {other} fez {b}. A venda rendeu {total}, valor dividido de acordo com a produção."}
  ask: {de: "Wie viel bekommt {who}?", en: "How much does {who} get?", pt: "Quanto {who} recebe?"}
  answer: {de: "{who} bekommt {answer}.", en: "{who} gets {answer}.", pt: "{who} recebe {answer}."}
pizzas:
  text: {de: "Für ein Fest bestellt {who} {a} Pizzen, {other} {b}. Alle kosten gleich viel, zusammen {total}.", en: "For a party, {who} orders {a} pizzas and {other} orders {b}. They split the bill of {total} by the number that each ordered.", pt: "Para uma festa, {who} pediu {a} pizzas, e {other} pediu {b}. A conta de {total} será dividida de acordo com os pedidos."}
  ask: {de: "Wie viel zahlt {who}?", en: "How much does {who} pay?", pt: "Quanto {who} paga?"}
  answer: {de: "{who} zahlt {answer}.", en: "{who} pays {answer}.", pt: "{who} paga {answer}."}
orchard:
  text: {de: "Auf einer Wiese stehen Birnbäume und Apfelbäume im Verhältnis {ratio}. Es sind {more} Apfelbäume mehr als Birnbäume.", en: "An orchard has pear trees and apple trees in the ratio {ratio}. There are {more} more apple trees than pear trees.", pt: "Um pomar tem limoeiros e laranjeiras na razão {ratio}. Há {more} laranjeiras a mais que limoeiros."}
  ask: {de: "Wie viele Bäume sind es zusammen?", en: "How many trees are there in all?", pt: "Quantas árvores há ao todo?"}
  answer: {de: "Zusammen sind es {answer} Bäume.", en: "There are {answer} trees in all.", pt: "Há {answer} árvores ao todo."}
mistakes:
  halved: {de: Es wird in gleiche Teile geteilt., en: The amount is shared equally., pt: Divide-se em partes iguais.}
