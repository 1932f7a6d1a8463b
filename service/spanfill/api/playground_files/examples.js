// Requests to /extract, by domain. A domain's first one is what the page opens with.

export const EXAMPLES = new Map(Object.entries({
  restaurants: [
    { utterance: "Me and my wife, tomorrow at half seven" },
    { utterance: "Move my 7pm booking to 8, any day but Friday" },
    { utterance: "4 or 5 people, no later than 8pm" },
    { utterance: "Two more are coming", known_values: { people: 4 } },
    { utterance: "7", requested_slots: ["people"] },
    { utterance: "The last one, please", requested_slots: ["time"], offered: { time: ["18:30", "19:00", "20:15"] } },
  ],
  caller: [
    { utterance: "It's Anna Smyth, that's S M Y T H", requested_slots: ["name"] },
    { utterance: "the third of May eighty four", requested_slots: ["birth_date"] },
    { utterance: "no, that's right", requested_slots: ["confirmed"] },
    { utterance: "s w one a one", requested_slots: ["postcode"], alternatives: ["SW1A 1AA"], locale: "en-GB" },
  ],
  restaurants_es: [
    { utterance: "Una mesa para cuatro mañana a las nueve y media" },
    { utterance: "El viernes no, mejor el sábado" },
  ],
  restaurants_fr: [
    { utterance: "Une table pour quatre demain à vingt heures trente" },
    { utterance: "Pas vendredi, plutôt samedi" },
  ],
  restaurants_de: [
    { utterance: "Einen Tisch für vier, morgen um halb acht" },
    { utterance: "Nicht am Freitag, lieber am Samstag" },
  ],
}));
