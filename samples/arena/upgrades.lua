local look = require "look"

-- Gems bring levels, and each level a choice of three upgrades. In the order of ranks.lua and of art/icons.png:
local upgrades = {
  { "Split Flame", "One more bolt in each volley" },
  { "Quick Wick", "Volleys come a quarter faster" },
  { "White Heat", "Bolts, blades and lightning hit harder" },
  { "Moon Blades", "Two more blades circle you" },
  { "Sunburst", "A blast hits all around you" },
  { "Storm Call", "Two more strikes of lightning" },
  { "Swift Boots", "Run faster, and draw gems from farther" },
  { "Second Wind", "Heal all your wounds" },
}

local names, details, numbers, firstRanks = {}, {}, {}, {}
for i, upgrade in ipairs(upgrades) do
  names[i], details[i], numbers[i], firstRanks[i] = upgrade[1], upgrade[2], i, Game.Arg.crowd and 3 or 0
end

GVar.gems = 0
GVar.ranks = firstRanks
Var.level = 1
Var.needed = 10
Var.names = names
Var.details = details
Var.deck = numbers -- the top three are on offer

On.Ready().Do(GVar.gems.Set(0), GVar.ranks.Set(firstRanks))

if Game.Arg.crowd then return end

On.Update().Do(If(And(GVar.gems.AtLeast(Var.needed), Var.ending.Is(""))).Then(
  GVar.gems.Subtract(Var.needed), Var.needed.Add(7), Var.level.Increment(), Var.deck.Shuffle(),
  Audio.Play("Level"), VFX.Play("Ring").Color("#8ff").Scale(5),
  Time.SetScale(0.2), Wait(0.4).Unscaled(), Time.SetScale(1), -- a breath, so that a dash does not choose for you
  Menu.Open("Level")
))

local cards = {}
for i = 1, 3 do
  local card, offer = "Card " .. i, Var.deck.At(i)
  cards[i] = UI.Button(card, {
    text = Var.names.At(offer), detail = Var.details.At(offer),
    image = "art/icons.png", columns = 8, frame = offer, imageSize = 96,
  })
  On.UI(card).Clicked().Do(
    GVar.ranks.SetAt(offer, GVar.ranks.At(offer) + 1),
    If(offer.Is(#upgrades)).Then(Message.Broadcast("Heal", { amount = 100 })),
    Debug.Log("level ", Var.level, ": ", Var.names.At(offer)),
    Menu.Close("Level")
  )
end
Menu("Level", {
  title = Text("Level ", Var.level, ": choose a gift"), textColor = "#ffe9c0", layout = "row", pauses = true,
  buttonWidth = 250, buttonHeight = 230, color = look.panel, backdrop = "#0000", accent = look.accent, cards,
})
