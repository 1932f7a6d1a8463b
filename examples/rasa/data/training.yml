version: "3.1"

nlu:
  - intent: book_table
    examples: |
      - book
      - reserve
      - table
  - intent: greet
    examples: |
      - hello
      - hi

rules:
  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: Start the form
    steps:
      - intent: book_table
      - action: booking_form
      - active_loop: booking_form

  - rule: Finish the form
    condition:
      - active_loop: booking_form
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked
