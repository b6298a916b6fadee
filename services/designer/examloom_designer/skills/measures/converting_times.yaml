title: {de: Zeiten umrechnen, en: Converting times, pt: Unidades de tempo}
subject: math
concepts: [time, elapsed_time, unit_conversion]
grades: [3, 10]
codes: [4.MD.A.1, 4.MD.A.2, 5.MD.A.1, BY-GS-M34-3.1-3, BY-GS-M34-3.2-2, BY-GYM-M5-4.1-1, BY-GYM-M5-4.1-2, ENG-Y4-ME-6, ENG-Y5-ME-6, ENG-Y6-ME-2, ENG-KS3-N-12, ENG-KS3-R-1, EF03MA23, EF04MA22, EF05MA19, EF06MA24]
---
portions:
  text: {de: "Ein Turnier dauert {whole}. Die Spiele folgen ohne Pause aufeinander. Jedes dauert {piece}.", en: "A tournament lasts {whole}. The games follow one another with no breaks. Each takes {piece}.", pt: "Um torneio dura {whole}. As partidas acontecem uma após a outra, sem pausa. Cada uma dura {piece}."}
  ask: {de: "Wie viele Spiele finden statt?", en: "How many games are played?", pt: "Quantas partidas são jogadas?"}
  answer: {de: "Es finden {answer} Spiele statt.", en: "There are {answer} games.", pt: "São jogadas {answer} partidas."}
left_over:
  text: {de: "{who} will diese Woche {whole} Klavier üben. {who:Er|Sie} hat schon {times}-mal je {piece} geübt.{more: Heute übt {who} weitere {also}.|}", en: "{who} wants to play the piano for {whole} this week. {who:He|She} has played {times} times, for {piece} each time.{more: Today {who} plays for another {also}.|}", pt: "{who} quer estudar piano por {whole} nesta semana. Já estudou {times} vezes, por {piece} a cada vez.{more: Hoje estuda por mais {also}.|}"}
  ask: {de: "Wie viele Minuten fehlen noch?", en: "How many minutes are left?", pt: "Quantos minutos faltam?"}
  answer: {de: "Es fehlen noch {answer}.", en: "There are {answer} left.", pt: "Faltam {answer}."}
