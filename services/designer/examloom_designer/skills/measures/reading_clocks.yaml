title: {de: Die Uhr lesen, en: Telling time, en-GB: Telling the time, pt: Lendo as horas}
subject: math
concepts: [telling_time]
grades: [0, 4]
codes: [1.MD.B.3, 2.MD.C.7, 3.MD.A.1, BY-GS-M12-3.1-2, BY-GS-M12-3.1-6, BY-GS-M34-3.1-4, ENG-Y1-ME-4,
  ENG-Y2-ME-7, ENG-Y3-ME-4, ENG-Y3-ME-5, ENG-Y4-ME-5, EF02MA19, EF03MA22, EF03MA23, EF04MA22]
---
read: {de: "Wie spät ist es in der ersten Tageshälfte?", en: "What time is it?", pt: "Que horas são? Ainda não é meio-dia."}
shows: {de: "Die Uhr zeigt {claimed}.", en: "The clock shows {claimed}.", pt: "O relógio marca {claimed}."}
afternoon: {de: "Wie spät ist es in der zweiten Tageshälfte?", en: "It is after midday. Write the time using the 24-hour clock.", pt: "Já passou do meio-dia. Que horas um relógio digital marca?"}
set: {de: Zeichne die Zeiger ein., en: Draw the hands., pt: Desenhe os ponteiros.}
hands:
  de: "Der kleine Zeiger steht {past:nach|auf} der {hour}. Der große Zeiger zeigt {minutes} Minuten."
  en: "The short hand is {past:past|on} the {hour}. The long hand shows {minutes} minutes."
  pt: "O ponteiro menor {past:passou do|está no} {hour}. O maior indica {minutes} minutos."
moved: {de: "Es ist die erste Tageshälfte. Wie spät {later:ist es in|war es vor} {span}?", en: "Look at the clock. What time {later:will it be|was it} {span} {later:later|earlier}?", pt: "Ainda não é meio-dia. Que horas {later:serão daqui a|eram há} {span}?"}
moved_claim: {de: "Vor {span} zeigte diese Uhr {claimed}.", en: "This clock showed {claimed} just {span} ago.", pt: "Há {span}, este relógio marcava {claimed}."}
moved_hours: {de: "Es ist die erste Tageshälfte. Wie spät {later:ist es in|war es vor} {hours} Stunden?", en: "Look at the clock. What time {later:will it be in|was it} {hours} hours{later:| ago}?", pt: "Ainda não é meio-dia. Que horas {later:serão daqui a|eram há} {hours} horas?"}
moved_hours_claim: {de: "Vor {hours} Stunden zeigte diese Uhr {claimed}.", en: "This clock showed {claimed} just {hours} hours ago.", pt: "Há {hours} horas, este relógio marcava {claimed}."}
start_read: {de: "Uhr richtig abgelesen: {start}", en: "Reads the clock: {start}", pt: "Lê o relógio: {start}"}
mistakes:
  hands_swapped: {de: Die Zeiger werden verwechselt., en: The two hands are confused., pt: Os ponteiros são trocados.}
  numeral: {de: Die Zahl am großen Zeiger wird als Minuten gelesen., en: The number at the long hand is read as the minutes., pt: O número do ponteiro maior é lido como os minutos.}
  direction: {de: Früher und später werden verwechselt., en: Earlier and later are confused., pt: Confundem-se antes e depois.}
