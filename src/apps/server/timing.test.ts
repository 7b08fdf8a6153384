import { describe, expect, it } from "vitest";
import { bertoz } from "../../../test/cli.ts";
import { sharedTable } from "../../../test/devices.ts";
import { engine } from "../../../test/properties/play.ts";
import { DAY, HOUR } from "../../base/clock.ts";
import { fitz } from "../../systems/fitz/index.ts";

const SPELL = "The Coruscating Coffin";
const sefa = { name: "Sefa", system: "wwn", level: 4, classes: ["high mage"], spells: [SPELL], prepared: [SPELL] };
const ysolde = { ...fitz.example, system: "fitz" };
const coffin = { do: "cast", caster: "Sefa", spell: SPELL };
const cure = { do: "cast", caster: "Bertoz", spell: "Cure" };
const untilSunrise = { do: "pass", until: "sunrise" };

function evening() {
  const table = sharedTable([sefa, bertoz, ysolde]);
  const gm = table.seat("GM", "gm");
  const ana = table.seat("Ana", "player", ["Sefa", "Ysolde"]);
  const bo = table.seat("Bo", "player", ["Bertoz"]);
  const plays = (device, command) => {
    const verdict = device.plays(command);
    table.settle();
    return verdict;
  };
  const requests = () => gm.replica.seating.requests;
  const grant = (word) => {
    const answer = table.room.grant(gm.seat, requests()[0].id, word);
    table.settle();
    return answer;
  };
  const offline = (device, commands, meanwhile) => {
    device.cutOff();
    for (const command of commands) expect(device.plays(command).status).toMatch(/accepted|requested/);
    for (const command of meanwhile) expect(table.cli.play(command).status).toBe("accepted");
    device.connect();
    table.settle();
  };
  const state = () => table.cli.read().campaign;
  const meter = (name, id) => engine.sheet(state(), name).meters.find((one) => one.id === id);
  const last = () => [...table.cli.read().log].at(-1);
  return { table, gm, ana, bo, plays, requests, grant, offline, meter, last, clock: () => state().table.clock };
}

describe("table.late", () => {
  it("casts made before a night that the device missed are not taken from the next day's", () => {
    const { ana, offline, meter } = evening();
    offline(ana, [coffin, coffin], [{ do: "sleep" }]);
    expect(meter("Sefa", "casts").value).toBe(meter("Sefa", "casts").max);
    expect(ana.answers).toEqual(Array(2).fill({ status: "late", why: "The party has slept since." }));
    expect(ana.replica.outbox[0]).toMatchObject({ line: expect.stringContaining(SPELL) });
  });

  it("a cast is applied if nothing would have fallen due meanwhile, and is late if its casting would be over", () => {
    const soon = evening();
    soon.offline(soon.ana, [coffin], [{ do: "pass", time: "10m" }]);
    expect([soon.ana.answers, soon.last().command.spell]).toEqual([[], SPELL]);
    const later = evening();
    later.offline(later.ana, [{ do: "cast", caster: "Ysolde", spell: "Heron's Road" }], [{ do: "pass", time: "1d" }]);
    expect(later.ana.answers).toEqual([{ status: "late", why: "Time has passed since." }]);
  });

  it("the end of a scene makes a command late though no time has passed", () => {
    const { bo, offline } = evening();
    offline(bo, [cure], [{ do: "end-scene" }]);
    expect(bo.answers).toEqual([{ status: "late", why: "The scene has ended since." }]);
  });

  it("a night that was undone, and a note, make nothing late", () => {
    const { ana, offline } = evening();
    offline(ana, [coffin], [{ do: "sleep" }, { do: "undo" }]);
    offline(ana, [{ do: "note", text: "We camp" }], [{ do: "sleep" }]);
    expect(ana.answers).toEqual([]);
  });

  it("a GM's own night does not make their next command late, but a second night is not passed unasked", () => {
    const { gm, offline, clock, last } = evening();
    offline(gm, [{ do: "sleep" }, coffin], []);
    expect([gm.answers, last().command.spell]).toEqual([[], SPELL]);
    const before = clock();
    offline(gm, [{ do: "sleep" }], [{ do: "sleep" }]);
    expect([gm.answers[0].status, clock()]).toEqual(["late", before + 8 * HOUR]);
  });

  it("a GM's own end of a fight does not make their next command late", () => {
    const { gm, plays, offline, last } = evening();
    plays(gm, { do: "start-combat" });
    offline(gm, [{ do: "end-scene" }, cure], []);
    expect([gm.answers, last().command.spell]).toEqual([[], "Cure"]);
  });

  it("a request for a night's sleep outlasts an hour's doze until sunrise", () => {
    const { gm, ana, plays, requests } = evening();
    plays(gm, { do: "pass", time: "21h" });
    plays(ana, { do: "sleep" });
    plays(gm, { do: "sleep", until: "sunrise" });
    expect(requests()).toHaveLength(1);
    plays(gm, { do: "sleep" });
    expect(requests()).toEqual([]);
  });

  it("two requests for sunrise pass one night, and the second lapses", () => {
    const { ana, bo, plays, grant, requests, clock } = evening();
    plays(ana, untilSunrise);
    plays(bo, untilSunrise);
    grant();
    expect([clock(), requests()]).toEqual([DAY + 6 * HOUR, []]);
    expect(bo.answers).toEqual([{ status: "declined", why: "It has happened meanwhile." }]);
  });

  it("a request lapses when the command line does what it asks", () => {
    const { table, ana, plays, requests } = evening();
    plays(ana, { do: "short-rest" });
    table.cli.play({ do: "sleep" });
    table.settle();
    expect(requests()).toEqual([]);
  });

  it("a request for an hour's rest counts the rest since, and not the walking", () => {
    const { gm, ana, plays, grant, requests, clock } = evening();
    const start = clock();
    plays(ana, { do: "pass", time: "1h", activity: "rest" });
    plays(gm, { do: "pass", time: "2h" });
    plays(gm, { do: "pass", time: "20m", activity: "rest" });
    expect(requests()).toMatchObject([{ clock: start }]);
    grant();
    expect(clock()).toBe(start + 3 * HOUR);
  });

  it("a request gets back the time that the GM undoes, and loses it again on redo", () => {
    const { gm, ana, plays, requests } = evening();
    plays(ana, { do: "pass", time: "2h" });
    const asked = [{ do: "pass", time: "30m" }, { do: "pass", time: "1h" }, { do: "undo" }, { do: "redo" }].map(
      (command) => {
        plays(gm, command);
        return requests()[0].command.time;
      },
    );
    expect(asked).toEqual(["5400s", "1800s", "5400s", "1800s"]);
  });

  it("a plan loses the night that the party has had, and keeps the rest", () => {
    const { gm, ana, plays, requests } = evening();
    plays(ana, { do: "plan", steps: [{ do: "sleep" }, coffin] });
    plays(gm, { do: "sleep" });
    expect(requests()[0].command.steps).toEqual([coffin]);
  });
});

describe("table.own-dice", () => {
  const road = { do: "cast", caster: "Ysolde", spell: "Heron's Road" };
  const aDay = { do: "pass", time: "1d" };

  function casting() {
    const play = evening();
    const { table, ana, plays } = play;
    table.room.seats.rollsOwn(ana.seat, true);
    expect(plays(ana, { ...road, rolls: [] }).status).toBe("accepted");
    const roll = (device, total) => {
      const [{ request, count }] = device.replica.seating.rolls;
      const answer = table.room.roll(device.seat, request, { count, total });
      table.settle();
      return answer;
    };
    return { ...play, roll };
  }

  it("the player is asked when the GM's clock ends their casting, and is told how it ended", () => {
    const { gm, ana, bo, plays, roll, clock, last } = casting();
    const start = clock();
    expect(plays(gm, aDay).status).toBe("requested");
    expect([clock(), bo.replica.seating.rolls]).toEqual([start, []]);
    expect(ana.replica.seating.rolls).toMatchObject([{ next: { caster: "Ysolde", dice: "3d6" } }]);
    expect(roll(ana, 19)).toMatchObject({ status: "invalid" });
    expect(roll(ana, 4).status).toBe("accepted");
    expect(last()).toMatchObject({ sender: "GM", rolls: [{ total: 4, typed: true }] });
    expect(clock()).toBe(start + DAY);
    expect([gm, ana, bo].map(({ replica }) => replica.news.length)).toEqual([1, 1, 0]);
  });

  it("the GM can roll for one who is away, and no other player can", () => {
    const { table, gm, bo, plays, roll, last } = casting();
    plays(gm, aDay);
    const [{ request, count }] = gm.replica.seating.rolls;
    expect(() => table.room.roll(bo.seat, request, { count, total: 18 })).toThrow("not your roll");
    expect(() => table.room.roll(gm.seat, request, { count: count + 1, total: 18 })).toThrow("made already");
    roll(gm, { rest: true });
    expect(last().rolls[0]).toMatchObject({ caster: "Ysolde", typed: false });
  });

  it("a request that is granted asks its player for the roll, and shows both of them the result", () => {
    const { table, gm, ana, plays, grant, last } = evening();
    table.room.seats.rollsOwn(ana.seat, true);
    plays(ana, { ...road, wait: true, rolls: [] });
    expect(grant().status).toBe("requested");
    const [{ request, count }] = ana.replica.seating.rolls;
    table.room.roll(ana.seat, request, { count, total: 5 });
    table.settle();
    expect(last()).toMatchObject({ sender: "GM, for Ana", rolls: [{ total: 5, typed: true }] });
    for (const { replica } of [gm, ana]) expect(replica.news).toMatchObject([{ outcome: last().outcome }]);
  });

  it("a GM with real dice is asked for the roll of a player who has none", () => {
    const { table, gm, ana, plays, grant, last } = evening();
    plays(ana, { ...road, wait: true });
    expect(grant({ rolls: [] }).status).toBe("needs-roll");
    const [{ request, count, seat }] = gm.replica.seating.rolls;
    expect(seat).toBe(gm.seat.id);
    table.room.roll(gm.seat, request, { count, total: "6" });
    expect(last().rolls).toMatchObject([{ total: 6, typed: true }]);
  });

  function facingWights(foeNumbers) {
    const play = evening();
    const { table, gm, ana, plays } = play;
    const howl = "The Howl of Light";
    plays(gm, { do: "house-rules", rulings: { "table.foe-numbers": foeNumbers } });
    plays(gm, { do: "edit", caster: "Sefa", sheet: { level: 5, spells: [howl], prepared: [howl] } });
    plays(gm, { do: "add", creatures: [{ name: "Wight", count: 3, system: "wwn", hitDice: 3, hp: 90 }] });
    table.room.seats.rollsOwn(gm.seat, true);
    table.settle();
    plays(ana, { ...coffin, spell: howl, target: ["Wight 1", "Wight 2", "Wight 3"] });
    return play;
  }

  it.each(["secret", "open"])("a GM with real dice is asked for the saves of foes whose numbers are %s", (numbers) => {
    const { table, gm, ana, last } = facingWights(numbers);
    expect(ana.replica.seating.rolls).toEqual([]);
    for (const [caster, total] of [
      ["Wight 1", 20],
      ["Wight 2", { rest: true }],
    ]) {
      const [{ request, count, seat, next }] = gm.replica.seating.rolls;
      expect([seat, next.caster, next.dice]).toEqual([gm.seat.id, caster, "1d20"]);
      table.room.roll(gm.seat, request, { count, total });
      table.settle();
    }
    const saves = last().rolls.filter(({ dice }) => dice === "1d20");
    expect(saves).toMatchObject([{ total: 20, typed: true }, { typed: false }, { typed: false }]);
    expect([ana.replica.outbox, ana.replica.news.length]).toEqual([[], 1]);
  });

  it("nobody is asked for a hidden command's roll", () => {
    const { gm, plays } = casting();
    expect(plays(gm, { ...aDay, hidden: true }).status).toBe("accepted");
  });
});
