name: caller
slots:
  name: {type: person_name}
  postcode: {type: postcode}
  birth_date: {type: birth_date}
  phone: {type: phone}
  email: {type: email}
  confirmed: {type: yes_no}
