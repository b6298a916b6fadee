title: {de: Zahlenmauern, en: Number pyramids, pt: Pirâmides de números}
subject: math
concepts: [missing_numbers]
grades: [1, 5]
codes: [1.OA.D.8, BY-GS-M12-1.2-5, BY-GS-M12-1.3-4, BY-GS-M34-1.2-3, BY-GS-M34-1.3-5, BY-GYM-M5-1.2-3, EF04MA04,
  EF04MA13, ENG-Y2-AS-5, ENG-Y3-AS-4, ENG-Y4-AS-2]
---
fill_wall:
  de: Zwei Steine ergeben zusammen den Stein darüber. Ergänze.
  en: Add two bricks to get the brick above. Fill in the pyramid.
  pt: Cada bloco é a soma dos dois de baixo. Complete.
by_trying:
  de: Zwei Steine ergeben zusammen den Stein darüber. Finde die fehlenden Zahlen durch Probieren.
  en: Add two bricks to get the brick above. Try numbers until the pyramid works.
  pt: Cada bloco é a soma dos dois de baixo. Faça tentativas até completar a pirâmide.
