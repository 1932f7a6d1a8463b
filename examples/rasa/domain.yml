version: "3.1"

intents: [book_table, greet]

entities: [
  date, date_rejected, date_replaced, date_any,
  time, time_rejected, time_replaced, time_any,
  people, people_rejected, people_replaced, people_any,
  first_name, last_name,
]

slots:
  date:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: date}]
  time:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: time}]
  people:
    type: any
    mappings: [{type: from_entity, entity: people}]

forms:
  booking_form:
    required_slots: [date, people, time]

responses:
  utter_greet: [text: "Hello! I can book a table."]
  utter_ask_date: [text: "Which day?"]
  utter_ask_people: [text: "For how many people?"]
  utter_ask_time: [text: "At what time?"]
  utter_booked: [text: "Booked a table for {people} on {date} at {time}."]
