version: "3.1"
nlu:
- intent: book
  examples: |
    - a [double](room) room for [2]{"entity": "guests"} from [Friday]{"entity": "check", "role": "in"}
- intent: inform
  examples:
  - text: |
      🙂 it's [Zoë O'Neil][{"entity": "name"}] , thanks
    metadata:
      requested_slots: [name]
  - text: "[3 May](check_in) to [5 May](check_out)"
    metadata:
      requested_slots: [check_in, check_out]
- intent: ask
  examples: |
    - is there a pool ?
