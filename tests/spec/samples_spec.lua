-- What must hold for every sample: a pinned hash, and a run that no save, reload or replay changes.
local harness = require "support.harness"

--- The hash changes with a sample's play, and with how the compiler lays its state out. Pin the new one only once you
--- know which.
local samples = {
  hello = { ticks = 300, hash = "6960029af33cd4a0", timeline = "5 key D down\n9 key J down\n80 key W down" },
  arena = { ticks = 1500, hash = "37234fc9d340a960", "--seed=3", "--set=waveSeconds=10" },
  platformer = { ticks = 1200, hash = "bfaeaa29d90a49b7" },
  brawler = { ticks = 1200, hash = "dca020819fd0d55c" },
  -- A load or a reload clears its undo history, so none of those below may fall among its undos.
  sokoban = { ticks = 1700, hash = "f204bb33a3a07001" },
  -- Only as far as its first undo. It is not set going, since rigid bodies may differ between machines.
  workshop = { ticks = 168, hash = "894a63eb88b959b3" },
}

for _, name in ipairs(harness.names_in("samples")) do
  -- The samples in C have tests of their own.
  if not name:find("^%.") and not name:find("^embed%-") then
    local sample = assert(samples[name], "samples/" .. name .. " needs a line here")
    local timeline = (sample.timeline or harness.read(("tests/timelines/%s-win.txt"):format(name))) .. "\n"

    local function run(folder, events, ticks, ...)
      folder:write("timeline.txt", events)
      local words = { harness.ondo, "run", harness.root .. "/samples/" .. name, "--headless", "--hash",
        "--ticks", ticks, "--timeline=timeline.txt", ... }
      local result = folder:run(table.move(sample, 1, #sample, #words + 1, words))
      assert.equal(0, result.status, result.err)
      return result.out:match("hash (%x+)\n$")
    end

    describe(name, function()
      it("has its pinned hash, however it is run #pinned", function()
        local folder <close> = harness.folder()
        for _, way in ipairs { "--stats", "--portable", "--no-batch" } do
          assert.equal(sample.hash, run(folder, timeline, sample.ticks, way))
        end
      end)

      it("goes on from a save of any tick as the run did", function()
        local folder <close> = harness.folder()
        math.randomseed(sample.ticks + #name)
        for _ = 1, 2 do
          local tick = math.random(sample.ticks - 1)
          local events = timeline .. tick .. " focus lost"
          run(folder, events, tick, "--save=save.json")
          assert.equal(run(folder, events, sample.ticks), run(folder, events, sample.ticks - tick, "--load=save.json"))
        end
      end)

      it("is not changed by a reload on every tick, and replays", function()
        local folder <close> = harness.folder()
        local events = { timeline }
        for tick = sample.ticks // 2, sample.ticks // 2 + 20 do
          events[#events + 1] = ("%d reload %s/samples/%s/main.lua\n"):format(tick, harness.root, name)
        end
        assert.equal(sample.hash, run(folder, table.concat(events), sample.ticks, "--record=replay.json"))
        assert.equal(sample.hash, run(folder, "", sample.ticks, "--replay=replay.json"))
      end)
    end)
  end
end
