"""Write products.txt beside this file: 3,000 invented products, the same on every run.

A product is a brand, a line and an article: "Northfell Aspen rain jacket". Each line has one brand
and each article its own last word, so "Aspen jacket" still names one product.
"""

from pathlib import Path

LINES = {
    "Northfell": "Aspen Summit Glacier Ridge Tundra Cairn",
    "Harlow": "Classic Metro Studio Avenue Soho Camden",
    "Brightwater": "Harbour Lagoon Marina Drift Cove Estuary",
    "Kestrel": "Swift Falcon Merlin Osprey Heron Condor",
    "Oakden": "Meadow Orchard Willow Bramble Fern Thistle",
    "Veltro": "Sprint Tempo Pulse Stride Rally Turbo",
    "Lumora": "Nova Comet Orbit Eclipse Aurora Zenith",
    "Tamsk": "Nomad Voyager Pioneer Ranger Scout Rover",
    "Pellam": "Heritage Regent Windsor Tudor Sterling Abbey",
    "Duneway": "Mesa Canyon Sierra Oasis Mirage Prairie",
}
ARTICLES = """
    rain jacket, fleece hoodie, wool jumper, polo shirt, down vest, trench coat, bobble hat,
    baseball cap, knitted scarf, leather belt, hiking boot, running shoe, beach sandal,
    ankle sock, ski glove, laptop backpack, tote bag, cabin suitcase, card wallet, golf umbrella,
    water bottle, travel mug, vacuum flask, lunch box, frying pan, electric kettle, mixing bowl,
    dinner plate, chopping board, milk jug, desk lamp, wall clock, bath towel, picnic blanket,
    scatter cushion, door mat, laundry basket, photo frame, plant pot, scented candle,
    folding chair, side table, bar stool, dome tent, head torch, bike helmet, phone case,
    wireless speaker, spiral notebook, fountain pen
"""


def products() -> list[str]:
    return [
        f"{brand} {line} {article.strip()}"
        for brand, lines in LINES.items()
        for line in lines.split()
        for article in ARTICLES.split(",")
    ]


if __name__ == "__main__":
    Path(__file__).with_name("products.txt").write_text("\n".join(products()) + "\n", "utf-8")
