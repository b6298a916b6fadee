locale: en-GB
currency: GBP
currency_symbol: "£"
currency_first: true
currency_subunit: p
measurement_system: metric
units:
  length: [mm, cm, m, km]
  mass: [g, kg, t]
  volume: [ml, l]
  temperature: [°C]
date_format: DD/MM/YYYY
paper_size: A4
squared_paper: false
informal_address: you
formal_address: you
names:
  female: [Amelia, Olivia, Isla, Aisha, Freya, Poppy, Emily, Priya, Grace, Zara, Niamh, Evie, Maya, Ruby, Sophie, Amara, Holly, Megan, Lucy, Mei]
  male: [Oliver, Harry, Jack, George, Yusuf, Oscar, Alfie, Arjun, Noah, Callum, Ethan, Kofi, Leo, Dylan, Jacob, Hassan, Tom, Owen, Adam, Ben]
scenarios: [school, sports club, school trip, shopping, garden, library, bike ride, school fair]
titles: {exam: Assessment, quiz: Quiz, practice: Practice, homework: Homework}
