local patterns = require("host.search.patterns")
local t = require("support.test")

local NAMES = { "I", "J", "L", "O", "S", "T", "Z" }

local function queues(source, length, names)
  local all, found = patterns.parse(source, names or NAMES, "--pattern"), {}
  patterns.each(all, length or all.length, function(queue)
    found[#found + 1] = queue:gsub(".", function(kind)
      return (names or NAMES)[kind:byte() + 1]
    end)
  end)
  assert(patterns.size(all, length or all.length) >= #found)
  return found
end

t.test("elements stand for their queues", function()
  t.equal(queues("j, [sz]! t # and a comment"), { "JSZT", "JZST" })
  t.equal(queues("[^IJLOS]P1"), { "T", "Z" })
  for source, count in pairs({
    ["*"] = 7,
    ["[IOT]p2"] = 6,
    ["*p4"] = 840,
    ["*!"] = 5040,
    ["J,[SZ]!,*p2"] = 84,
    ["**"] = 49,
  }) do
    t.equal(#queues(source), count, source)
  end
end)

t.test("queues are cut, and then each counts once", function()
  t.equal(#queues("*p7", 4), 840)
  t.equal(queues("[TI]!,*;T,[IO],S\n\nTTT", 2), { "IT", "TI", "TO", "TT" })
end)

t.test("the longest name wins, and p is a piece except before a count", function()
  local names = { "P", "L", "L'", "long" }
  t.equal(queues("L'L[pl]p1 LONG", nil, names), { "L'LPlong", "L'LLlong" })
  t.equal(#queues("*P", nil, names), 4)
end)

t.test("mistakes are named", function()
  for source, message in pairs({
    ["[]"] = "empty",
    ["[^]"] = "empty",
    ["[^IJLOSTZ]"] = "empty",
    ["[TIT]"] = "T is twice",
    ["*p0"] = "from 1 to 7",
    ["[TI]p3"] = "from 1 to 2",
    ["*p" .. ("9"):rep(30)] = "from 1 to 7",
    ["* p2"] = "right after",
    ["[TI] !"] = "right after",
    ["T!"] = "right after",
    ["[TI"] = "not closed",
    ["TQ"] = "'Q' is not a piece",
    ["*!*!*!TT"] = "over 22",
    ["TI;T"] = "2 in the first",
    ["# nothing"] = "no pattern",
  }) do
    t.fails(function()
      queues(source)
    end, message)
  end
end)
