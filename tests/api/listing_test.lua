local t = require("support.test")

local listing = dofile(t.root .. "/tools/api/listing.lua")

t.test("all that the listing promises is still there", function()
  t.equal(listing.difference(listing.kept(), listing.current()), {}, "these break the public API")
end)

t.test("all that is public is in the listing", function()
  local advice = "if these are to be kept for good, run build/tests/run-lua tools/api/add.lua"
  t.equal(listing.difference(listing.current(), listing.kept()), {}, advice)
end)

t.test("the listing holds what is public, and not what is internal", function()
  local facts = listing.current()
  for _, fact in ipairs({
    "c int lm_board_clear_rows(LmBoard *board)",
    "c bool lm_board_contains(const LmBoard *board, int x, int y)",
    "c LmDirection LM_DOWN = 2",
    "c LmMover has LmPose entry",
    "command sim --seed VALUE",
    "lua Game:fall argument 2: DropKind, optional",
    'lua Turn: "flip"',
    "shipped rotation srs",
  }) do
    assert(facts[fact], fact)
  end
  for fact in pairs(facts) do
    assert(not fact:lower():find("internal") and not fact:find("LmBox"), fact)
    assert(not fact:find("lm_hash_step"), fact)
  end
end)
