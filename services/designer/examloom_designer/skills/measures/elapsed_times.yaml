title: {de: Zeitspannen, en: Elapsed time, en-GB: Durations, pt: Intervalos de tempo}
subject: math
concepts: [elapsed_time]
grades: [1, 8]
codes: [3.MD.A.1, 4.MD.A.2, BY-GS-M12-3.1-6, BY-GS-M12-3.3-2, BY-GS-M34-3.1-4, BY-GS-M34-3.3-2, BY-GYM-M5-4.1-2,
  ENG-Y3-ME-7, ENG-Y4-ME-6, ENG-Y5-ME-6, ENG-KS3-N-12, EF02MA19, EF03MA22, EF04MA22, EF05MA19, EF06MA24]
---
duration:
  ask: {de: "Wie viele {hours:Stunden|Minuten} vergehen?", en: "How many {hours:hours|minutes} pass?", pt: "{hours:Quantas horas|Quantos minutos} se passam?"}
  text: {de: "von {start} bis {end}", en: "from {start} to {end}", pt: "das {start} às {end}"}
end:
  ask: {de: Bestimme das Ende., en: Find the end time., pt: Descubra o horário de término.}
  text: {de: "Beginn: {known}, Dauer: {span}. Ende:", en: "It starts at {known} and lasts {span}. End:", pt: "Início: {known}. Duração: {span}. Término:"}
outings:
  pool:
    text: {de: "{who} ist von {start} bis {end} im Schwimmbad.", en: "{who} is at the pool from {start} until {end} today.", pt: "{who} fica na piscina das {start} às {end}."}
    ask: {de: "Wie viele {hours:Stunden|Minuten} sind das?", en: "How many {hours:hours|minutes} is that?", pt: "{hours:Quantas horas|Quantos minutos} {who:ele|ela} fica lá?"}
    answer: {de: "{who} ist {answer} im Schwimmbad.", en: "{who} is at the pool for {answer}.", pt: "{who} fica {answer} na piscina."}
  train:
    text: {de: "Ein Zug fährt um {start} ab. Er kommt um {end} an.", en: "A train leaves at {start} and arrives at {end} the same day.", pt: "Um ônibus sai às {start} e chega às {end}."}
    ask: {de: "Wie viele {hours:Stunden|Minuten} dauert die Fahrt?", en: "How many {hours:hours|minutes} does the trip take?", pt: "{hours:Quantas horas|Quantos minutos} dura a viagem?"}
    answer: {de: "Die Fahrt dauert {answer}.", en: "The trip takes {answer}.", pt: "A viagem dura {answer}."}
finish:
  text: {de: "Eine Probe beginnt um {known}. Sie dauert {span}.", en: "A rehearsal starts at {known} and lasts {span}.", pt: "Um ensaio começa às {known} e dura {span}."}
  ask: {de: "Wann endet sie?", en: "When does it end?", pt: "A que horas ele termina?"}
  answer: {de: "Die Probe endet um {answer}.", en: "At {answer} the rehearsal ends.", pt: "O ensaio termina às {answer}."}
beginning:
  text: {de: "Eine Radtour dauert {span}. Sie endet um {known}.", en: "A bike ride ends at {known} after {span}.", pt: "Um passeio de bicicleta dura {span} e termina às {known}."}
  ask: {de: "Wann hat sie begonnen?", en: "When did it start?", pt: "A que horas ele começou?"}
  answer: {de: "Die Radtour hat um {answer} begonnen.", en: "At {answer} the ride started.", pt: "O passeio começou às {answer}."}
journey:
  text: {de: "{who} will um {arrival} am See sein. {who:Er|Sie} fährt {ride} Bus und läuft dann {walk}.", en: "{who} must be at the lake by {arrival} for a picnic. The bus ride takes {ride}. The walk from the bus stop takes {walk}.", pt: "{who} quer chegar a um lago às {arrival}. O ônibus leva {ride}. Depois, a caminhada leva {walk}."}
  ask: {de: "Wann muss {who:er|sie} spätestens losfahren?", en: "What is the latest time to set off?", pt: "Qual é o último horário em que {who:ele|ela} pode sair?"}
  answer: {de: "{who} muss spätestens um {answer} losfahren.", en: "{who} must set off by {answer} at the latest.", pt: "{who} precisa sair, no máximo, às {answer}."}
mistakes:
  end_minutes: {de: Nur die Minuten der Endzeit werden genannt., en: Only the minutes of the end time are given., pt: Indicam-se só os minutos do horário final.}
