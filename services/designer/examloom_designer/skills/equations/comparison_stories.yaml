title:
  de: Vergleichen mit Gleichungen
  en: Multi-step word problems
  pt: Problemas de comparação com equações
subject: math
concepts: [equation_word_problems]
grades: [6, 9]
codes: [8.EE.C.7b, HSA-CED.A.1, BY-GYM-M7-3-1, BY-GYM-M7-3-3, EF07MA18, ENG-KS3-A-6, ENG-KS3-A-7]
---
plans:
  text:
    de: Eine Kletterhalle hat zwei Tarife. Tarif A kostet {small} im Monat und {high} pro Besuch. Tarif B kostet {large} im Monat und {low} pro Besuch.
    en: A climbing gym has two plans. Plan A costs {small} a month plus {high} per visit. Plan B costs {large} a month plus {low} per visit.
    pt: Um clube tem dois planos. O plano A custa {small} por mês mais {high} por visita. O plano B custa {large} por mês mais {low} por visita.
  ask:
    de: Bei wie vielen Besuchen im Monat sind beide Tarife gleich teuer?
    en: For how many visits a month do the plans cost the same?
    pt: Com quantas visitas por mês os planos custam o mesmo?
  unknown:
    de: die Anzahl der Besuche, bei der beide Tarife gleich teuer sind
    en: the number of visits for which the plans cost the same
    pt: o número de visitas com o qual os planos custam o mesmo
  answer:
    de: Bei {answer} Besuchen sind beide Tarife gleich teuer.
    en: The plans cost the same for {answer} visits.
    pt: Os planos custam o mesmo com {answer} visitas.
tanks:
  text:
    de: In einem Tank sind {low} Wasser, und pro Minute fließen {inflow} hinein. In einem zweiten Tank sind {high}, und pro Minute fließen {outflow} ab.
    en: One tank holds {low} of water and gains {inflow} each minute. Another tank holds {high} and loses {outflow} each minute.
    pt: Um tanque tem {low} de água e recebe {inflow} por minuto. Outro tanque tem {high} e perde {outflow} por minuto.
  ask:
    de: Nach wie vielen Minuten ist in beiden Tanks gleich viel Wasser?
    en: After how many minutes do the tanks hold the same amount?
    pt: Depois de quantos minutos os tanques terão a mesma quantidade?
  unknown:
    de: die Anzahl der Minuten, bis in beiden gleich viel Wasser ist
    en: the number of minutes until they hold the same amount
    pt: o número de minutos até terem a mesma quantidade
  answer:
    de: Nach {answer} Minuten ist in beiden Tanks gleich viel Wasser.
    en: They hold the same amount after {answer} minutes.
    pt: Os tanques terão a mesma quantidade depois de {answer} minutos.
ages:
  text:
    de: "Die Tante von {who} ist heute {now}-mal so alt wie {who}. In {years} Jahren wird sie nur noch {later}-mal so alt sein wie {who}."
    en: "{who}’s aunt is {now} times as old as {who}. In {years} years, the aunt will be just {later} times as old as {who}."
    pt: "Hoje, a tia de {who} tem {now} vezes a idade {who:dele|dela}. Daqui a {years} anos, a tia terá {later} vezes a idade de {who}."
  ask: {de: "Wie alt ist {who} heute?", en: "How old is {who} now?", pt: "Quantos anos {who} tem hoje?"}
  unknown: {de: "das heutige Alter von {who}", en: "{who}’s age now", pt: "a idade de {who} hoje"}
  answer:
    de: "{who} ist heute {answer} Jahre alt."
    en: "{who} is {answer} years old."
    pt: "{who} tem {answer} anos."
concert:
  text:
    de: Für ein Schulkonzert werden {count} Karten verkauft. Erwachsene zahlen {adult}, Kinder {child}. Insgesamt kommen {total} zusammen.
    en: A school sells {count} tickets for a concert. Adults pay {adult} and children pay {child}. The tickets bring in {total}.
    pt: Uma escola vende {count} ingressos para um show. Adultos pagam {adult} e crianças pagam {child}. A venda rende {total}.
  ask:
    de: Wie viele Karten gehen an Erwachsene?
    en: How many adult tickets are sold?
    pt: Quantos ingressos de adulto são vendidos?
  unknown:
    de: die Anzahl der Karten für Erwachsene
    en: the number of adult tickets
    pt: o número de ingressos de adulto
  answer:
    de: "{answer} Karten gehen an Erwachsene."
    en: The school sells {answer} adult tickets.
    pt: São vendidos {answer} ingressos de adulto.
