-- Teaches the modern game, and then tours the other families.
local lessons = require("academy/lessons")

local puzzle, from_pack = lessons.puzzle, lessons.from_pack

local MOVE = {
  board = {
    "#..####..#",
    "#..####..#",
  },
  queue = { "O", "O" },
  clears = { { lines = 2 } },
  solution = { "left left left hard", "right right right hard" },
}
local TURN = {
  board = {
    "###...####",
    "####.#####",
  },
  queue = { "T" },
  clears = { { lines = 2 } },
  solution = { "cw cw hard" },
}
local HOLD = {
  board = {
    "######.###",
    "######.###",
    "######.###",
    "######.###",
  },
  queue = { "S", "I" },
  hold = true,
  clears = { { lines = 4 } },
  solution = { "hold cw right hard" },
}
local QUAD = {
  board = {
    "#######...",
    "#######...",
    "#########.",
    "#########.",
  },
  queue = { "O", "I" },
  clears = { { lines = 4 } },
  solution = { "right right right hard", "cw right right right right hard" },
}
local BACK_TO_BACK = {
  board = {
    "####..###.",
    "####..###.",
    "#########.",
    "#########.",
    "#########.",
    "#########.",
    "#########.",
    "#########.",
  },
  queue = { "I", "O", "I" },
  clears = { { lines = 4 }, { back_to_back = true } },
  solution = { "cw right right right right hard", "hard", "cw right right right right hard" },
}

---@param clear luamino.Clear
---@return boolean
local function is_quad(clear)
  return clear.lines >= 4
end

---@param clear luamino.Clear
---@return boolean
local function is_spin(clear)
  return clear.lines > 0 and clear.spin ~= "none"
end

---@type luamino.Campaign
return {
  kind = "campaign",
  title = "Academy",
  description = "New here? Learn the game step by step, from your first move to T-spins and duels.",
  order = 1,
  translations = require("academy/translations"),

  stages = {
    puzzle(MOVE, {
      id = "move",
      chapter = "First steps",
      title = "Left and right",
      text = "Move each piece over a gap with {left} and {right}, and drop it with {hard}.",
    }),
    puzzle(TURN, {
      id = "turn",
      title = "Turn it round",
      text = "Turn the piece with {cw} or {ccw} until it fits. A full row disappears.",
    }),
    {
      id = "hard_drop",
      title = "Hard drop",
      text = "Clear 8 lines. The shadow shows where a piece will land, and {hard} puts it "
        .. "there at once.",
      extends = "sprint",
      goal = { lines = 8 },
      stars = { time = { 90, 45 } },
    },
    puzzle(HOLD, {
      id = "hold",
      title = "Hold",
      text = "This piece does not fit. Put it aside with {hold}, and clear four rows with "
        .. "the next.",
    }),
    {
      id = "flat",
      title = "Keep it flat",
      text = "Clear 16 lines with few pieces. Keep the top flat, and never cover a hole.",
      extends = "zen",
      goal = { lines = 16 },
      stars = { pieces = { 54, 46 } },
    },
    puzzle(QUAD, {
      id = "quad",
      chapter = "Stacking",
      title = "Four at once",
      text = "Fill all but one column. Then the long piece clears four rows, which is a quad.",
    }),
    lessons.clears("Quads", 2, is_quad, {
      id = "quads",
      title = "Your own well",
      text = "Make two quads. Leave a column at the side empty, and hold a long piece for it.",
      stars = { pieces = { 50, 32 } },
    }),
    puzzle(from_pack("Tuck"), {
      id = "tuck",
      title = "Slide under",
      text = "Hold {soft} to lower the piece without fixing it. Then slide it under the roof.",
    }),
    {
      id = "dig",
      title = "Digging",
      text = "Clear all the grey rows. Open the top hole, and put nothing over the next one.",
      extends = "dig",
      options = { garbage = { default = 6 } },
      stars = { pieces = { 28, 16 } },
    },
    {
      id = "first_duel",
      title = "First duel",
      text = "Clear two rows or more at once to send garbage. The first to reach the top loses.",
      opponent = { name = "Rustbucket", bot = "greedy", speed = 0.25 },
      stars = { time = { 240, 120 } },
    },
    puzzle(from_pack("Combo"), {
      id = "combo",
      chapter = "Bonuses",
      title = "Combo",
      text = "Clear a row with every piece. Each clear in a row is worth more than the last.",
    }),
    {
      id = "four_wide",
      title = "A narrow well",
      text = "Clear 20 lines. Three cells left over, and a piece of four, keep a combo going.",
      extends = "four_wide",
      goal = { lines = 20 },
      stars = { longest = { 3, 6 } },
    },
    puzzle(BACK_TO_BACK, {
      id = "back_to_back",
      title = "One after another",
      text = "Make two quads with no smaller clear between them. The second earns a "
        .. "back-to-back bonus.",
    }),
    puzzle(from_pack("Two rows"), {
      id = "perfect",
      title = "Nothing left",
      text = "Empty the board. That is a perfect clear, the largest bonus of all.",
    }),
    puzzle(from_pack("The opener"), {
      id = "perfect_opener",
      title = "A famous start",
      text = "Many players open with this shape. Empty the board with the three pieces.",
    }),
    puzzle(from_pack("T-spin single"), {
      id = "spin_single",
      chapter = "T-spins",
      title = "Turn it in",
      text = "Point the T to the right, and lower it into the slot with {soft}. Then turn "
        .. "it with {cw}.",
      after = { "first_duel" },
    }),
    puzzle(from_pack("T-spin double"), {
      id = "spin_double",
      title = "Two rows with a T",
      text = "Point the T to the left, lower it, and turn it with {ccw}. This sends as "
        .. "much as a quad.",
    }),
    puzzle(from_pack("Raise a roof"), {
      id = "spin_roof",
      title = "Build the roof",
      text = "A slot needs a roof over one side. Build it with the Z, then spin the T for "
        .. "two rows.",
    }),
    puzzle(from_pack("T-spin triple"), {
      id = "spin_triple",
      title = "Three rows with a T",
      text = "Lower the T flat, slide it left under the hook, and turn it with {cw}. It "
        .. "kicks down.",
    }),
    lessons.clears("T-spins", 2, is_spin, {
      id = "spins",
      title = "Spins of your own",
      text = "Clear rows with two T-spins. Leave a gap shaped like a T, and roof it last.",
      stars = { pieces = { 70, 35 } },
    }),
    {
      id = "sprint",
      chapter = "Under pressure",
      title = "Forty lines",
      text = "Clear 40 lines. Look at the next piece while you drop this one, and hold a "
        .. "key to reach the wall.",
      after = { "first_duel" },
      extends = "sprint",
      stars = { time = { 180, 100 } },
    },
    {
      id = "faster",
      title = "Falling faster",
      text = "Clear 20 lines from level 7. A piece that has landed can still move for half "
        .. "a second.",
      extends = "marathon",
      levels = { first = 7 },
      goal = { lines = 20 },
      stars = { score = { 20000, 30000 } },
    },
    {
      id = "instant",
      title = "No time to fall",
      text = "Pieces land at once. Keep the middle high, so that they can slide to both "
        .. "sides. Clear 10 lines.",
      extends = "sprint",
      gravity = 20,
      timing = { entry = 20, lock = 60 },
      goal = { lines = 10 },
      stars = { time = { 60, 40 } },
    },
    {
      id = "rising",
      title = "The rising floor",
      text = "Last for a minute while garbage rises. Clear as many lines as you can.",
      extends = "survival",
      levels = { first = 3 },
      goal = { frames = 3600 },
      stars = { lines = { 14, 24 } },
    },
    {
      id = "second_duel",
      title = "Answering back",
      text = "This bot attacks. Your own attack cancels the garbage that waits beside your "
        .. "board.",
      opponent = { name = "Wind-Up 2", bot = "beam", speed = 0.4 },
      stars = { time = { 240, 120 } },
    },
    {
      id = "jellies",
      chapter = "Other worlds",
      title = "Jelly chains",
      text = "Four of a colour that touch pop. Pop 40, and let what falls make a chain.",
      after = { "flat" },
      extends = "jellies",
      goal = { level = 2 },
      stars = { chain = { 2, 3 } },
    },
    {
      id = "jewels",
      title = "Three in a line",
      text = "{cw} reorders the jewels. Three alike pop in any line, even a diagonal. Pop 50.",
      extends = "jewels",
      goal = { level = 2 },
      stars = { pieces = { 32, 25 } },
    },
    {
      id = "remedy",
      title = "A dose of colour",
      text = "Wipe out the germs. Four of a colour in a row or a column pop.",
      extends = "remedy",
      levels = { first = 2 },
      goal = { level = 3 },
      stars = { pieces = { 45, 26 } },
    },
    {
      id = "sweep",
      title = "On the beat",
      text = "Build squares of one colour, and the line sweeps them away. Clear 15.",
      extends = "sweep",
      goal = { lines = 15 },
      stars = { time = { 90, 50 } },
    },
    {
      id = "dunes",
      title = "Shifting sand",
      text = "Pieces crumble into sand. Join the two walls with one colour, three times.",
      extends = "dunes",
      goal = { lines = 3 },
      stars = { pieces = { 35, 20 } },
    },
    {
      id = "swell",
      title = "Nothing falls",
      text = "Move the cursor, and swap two tiles with {swap}. Line up three of a colour, "
        .. "and last a minute.",
      extends = "swell",
      goal = { frames = 3600 },
      stars = { score = { 500, 1200 } },
    },
    {
      id = "tandem",
      title = "Side by side",
      text = "A bot shares your well. Clear 8 lines together, and keep out of its way.",
      extends = "tandem",
      goal = { lines = 8 },
      opponent = { name = "Servo Mk IV", match = "coop", speed = 0.5 },
      stars = { time = { 90, 50 } },
    },
    {
      id = "graduation",
      chapter = "Graduation",
      title = "The last duel",
      text = "Win two rounds, with all that you have learnt.",
      after = { "second_duel" },
      needs_stars = 50,
      opponent = { name = "Sprocket-3", bot = "beam", speed = 0.65, rounds = 2 },
      stars = { time = { 420, 240 } },
    },
  },
}
