title: {de: Wiegen, en: Weighing, pt: Medindo massas}
subject: math
concepts: [mass]
grades: [0, 3]
codes: [3.MD.A.2, BY-GS-M34-3.1-1, BY-GS-M34-3.2-1, BY-GS-M34-3.3-2, ENG-Y1-ME-1, ENG-Y2-ME-2, ENG-Y3-ME-1, EF01MA15, EF02MA17, EF03MA20, EF04MA20]
---
balance: {de: "Diese Gewichte halten ein Paket im Gleichgewicht. Wie schwer ist es?", en: "These weights balance a box. How heavy is the box?", pt: "Estes pesos equilibram um pacote. Qual é a massa dele?"}
weights: {de: "{a}, {b} und {c}", en: "{a}, {b} and {c}", pt: "{a}, {b} e {c}"}
balanced: {de: "{a}, {b} und {c} wiegen zusammen {claimed}.", en: "{a}, {b} and {c} together weigh {claimed}.", pt: "{a}, {b} e {c} juntos pesam {claimed}."}
rank: {de: "Ordne. Beginne mit dem {rising:kleinsten|größten} Gewicht.", en: "Put in order. Start with the {rising:lightest|heaviest}.", pt: "Ordene. Comece pelo mais {rising:leve|pesado}."}
difference:
  text: {de: "Ein brauner Hund wiegt {a}. Ein weißer Hund wiegt {b}.", en: "A brown dog weighs {a}. A white dog weighs {b}.", pt: "Um cão marrom pesa {a}. Um cão branco pesa {b}."}
  ask: {de: "Wie viel schwerer ist der braune Hund?", en: "How much heavier is the brown dog?", pt: "Quanto o cão marrom pesa a mais?"}
  answer: {de: "Der braune Hund ist {answer} schwerer.", en: "The brown dog is {answer} heavier.", pt: "O cão marrom pesa {answer} a mais."}
total:
  text: {de: "Eine Klasse erntet {a} Äpfel und {b} Birnen.", en: "A class picks {a} of apples and {b} of pears.", pt: "Uma turma colhe {a} de mangas e {b} de goiabas."}
  ask: {de: "Wie viel wiegt das Obst zusammen?", en: "How much does all the fruit weigh?", pt: "Quanto pesam todas as frutas?"}
  answer: {de: "Das Obst wiegt {answer}.", en: "The fruit weighs {answer}.", pt: "As frutas pesam {answer}."}
both:
  text: {de: "Eine Kiste wiegt {a}. Eine andere ist {less} leichter.", en: "One crate weighs {a}. Another is {less} lighter.", pt: "Uma caixa pesa {a}. Outra pesa {less} a menos."}
  ask: {de: "Wie viel wiegen beide zusammen?", en: "How much do both weigh together?", pt: "Quanto pesam as duas juntas?"}
  answer: {de: "Zusammen wiegen sie {answer}.", en: "Together they weigh {answer}.", pt: "Juntas, elas pesam {answer}."}
three:
  text: {de: "Ein Hof hat {a} Futter. Es kommen {b} dazu. Die Hühner fressen {used}.", en: "A farm has {a} of seed. It gets {b} more. The hens eat {used}.", pt: "Um sítio tem {a} de milho. Chegam mais {b}. As galinhas comem {used}."}
  ask: {de: "Wie viel Futter ist übrig?", en: "How much seed is left?", pt: "Quanto milho sobra?"}
  answer: {de: "Es sind {answer} übrig.", en: "There are {answer} left.", pt: "Sobram {answer}."}
fair:
  text: {de: "In einem Sack sind {a} Sand, in einem anderen {b}. Beide sollen gleich schwer werden.", en: "One sack has {a} of sand. Another has {b}. Both sacks should weigh the same.", pt: "Um saco tem {a} de areia. Outro tem {b}. Os dois devem ficar com a mesma massa."}
  ask: {de: "Wie viel Sand musst du umfüllen?", en: "How much sand must you move across?", pt: "Quanta areia é preciso passar de um para o outro?"}
  answer: {de: "Du musst {answer} umfüllen.", en: "You must move {answer}.", pt: "É preciso passar {answer}."}
estimate:
  text: {de: "Eine Melone wiegt {size}. Ein Kürbis ist etwa so schwer wie {times} Melonen.", en: "A melon weighs {size}. A pumpkin is about as heavy as {times} melons.", pt: "Um melão pesa {size}. Uma abóbora pesa quase o mesmo que {times} melões."}
  ask: {de: "Wie viel wiegt der Kürbis ungefähr?", en: "About how heavy is the pumpkin?", pt: "Quanto pesa a abóbora, aproximadamente?"}
  answer: {de: "Der Kürbis wiegt etwa {answer}.", en: "The pumpkin weighs about {answer}.", pt: "A abóbora pesa cerca de {answer}."}
