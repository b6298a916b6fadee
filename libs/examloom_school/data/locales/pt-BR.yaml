locale: pt-BR
currency: BRL
currency_symbol: "R$"
currency_first: true
currency_subunit: centavos
measurement_system: metric
units:
  length: [mm, cm, m, km]
  mass: [mg, g, kg, t]
  volume: [mL, L]
  temperature: [°C]
date_format: DD/MM/YYYY
paper_size: A4
squared_paper: false
informal_address: você
formal_address: você
names:
  female: [Ana, Júlia, Beatriz, Mariana, Camila, Larissa, Helena, Alice, Luana, Sofia, Iara, Gabriela, Letícia, Isabela, Clara, Yasmin, Bruna, Laura, Tainá, Vitória]
  male: [João, Pedro, Lucas, Gabriel, Rafael, Mateus, Davi, Miguel, Caio, Tiago, Bruno, Felipe, Artur, Gustavo, Cauã, Diego, André, Heitor, Paulo, Renato]
scenarios: [escola, esporte, excursão, feira, horta, biblioteca, passeio de bicicleta, gincana]
titles: {exam: Prova, quiz: Teste, practice: Lista de exercícios, homework: Tarefa de casa}
