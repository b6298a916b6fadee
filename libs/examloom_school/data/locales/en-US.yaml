locale: en-US
currency: USD
currency_symbol: "$"
currency_first: true
currency_subunit: "¢"
measurement_system: customary
units:
  length: [in, ft, yd, mi]
  mass: [oz, lb]
  volume: [fl oz, cup, pt, qt, gal]
  temperature: [°F]
date_format: MM/DD/YYYY
paper_size: Letter
squared_paper: false
informal_address: you
formal_address: you
names:
  female: [Emma, Olivia, Maya, Sofia, Ava, Aaliyah, Mei, Grace, Camila, Priya, Zoe, Harper, Nia, Lily, Elena, Chloe, Hannah, Layla, Naomi, Rosa]
  male: [Liam, Noah, Ethan, Mateo, Jamal, Owen, Diego, Mason, Kenji, Henry, Omar, Caleb, Ravi, Jack, Andre, Leo, Tyler, Daniel, Malik, Ben]
scenarios: [school, sports practice, field trip, shopping, garden, library, bike ride, bake sale]
titles: {exam: Test, quiz: Quiz, practice: Practice, homework: Homework}
