title: {de: Münzen und Scheine, en: Coins and bills, en-GB: Coins and notes, pt: Cédulas e moedas}
subject: math
concepts: [money]
grades: [0, 3]
codes: [2.MD.C.8, BY-GS-M12-3.1-3, BY-GS-M12-3.1-4, BY-GS-M12-3.2-3, ENG-Y1-ME-2, ENG-Y2-ME-3, ENG-Y2-ME-4, EF01MA19, EF02MA20, EF03MA24]
---
total: {de: "Wie viel Geld ist das?", en: "How much money is this?", pt: "Quanto dinheiro há?"}
missing:
  ask: {de: "Du hast dieses Geld. Du brauchst {price}. Wie viel fehlt?", en: "You have this money. You need {price}. How much more do you need?", pt: "Você tem este dinheiro e precisa de {price}. Quanto falta?"}
  claim: {de: "Ich habe dieses Geld. Bis {price} fehlen noch {claimed}.", en: "I have this money. To make {price}, I need {claimed} more.", pt: "Tenho este dinheiro. Para chegar a {price}, faltam {claimed}."}
counted: {de: "Das sind {answer} Stück.", en: "That takes {answer} of them.", pt: "São {answer} ao todo."}
richer: {de: "Wie viel mehr Geld liegt bei A als bei B?", en: "How much more money is in A than in B?", pt: "Quanto dinheiro há a mais em A do que em B?"}
exchange: {de: "{whole} sind ___ {coin:Münzen|Scheine} zu {piece}.", en: "Trade {whole} for {piece} {coin:coins|bills}. You get ___ of them.", en-GB: "Swap {whole} for {piece} {coin:coins|notes}. You get ___ of them.", pt: "___ {coin:moedas|cédulas} de {piece} valem {whole}."}
mistakes:
  pieces: {de: Die Stücke werden gezählt statt ihrer Werte., en: The pieces are counted instead of their values., pt: Contam-se as peças em vez dos valores.}
  skipped: {de: Ein Geldstück wird übersehen., en: One piece is skipped., pt: Uma peça é esquecida.}
  twice: {de: Ein Geldstück wird doppelt gezählt., en: One piece is counted twice., pt: Uma peça é contada duas vezes.}
