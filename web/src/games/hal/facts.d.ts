// Generated from src/odyssey/games/hal/schema/facts.py by `npm run types`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Aids: {
            logic: components["schemas"]["LogicAid"][];
        };
        Components: {
            loop: string[];
            spaces: {
                [key: string]: components["schemas"]["SpaceFacts"];
            };
            links: components["schemas"]["LinkFacts"][];
            doors: {
                [key: string]: components["schemas"]["DoorFacts"];
            };
            systems: {
                [key: string]: components["schemas"]["SystemFacts"];
            };
            cards: {
                [key: string]: components["schemas"]["CardFacts"];
            };
            characters: {
                [key: string]: components["schemas"]["CharacterFacts"];
            };
            limits: components["schemas"]["Limits"];
            claims: components["schemas"]["ClaimForm"][];
        };
        Detail: {
            /** @enum {string} */
            from?: "shown" | "hidden";
            verb: string;
            card?: string;
            cards?: string[];
            hal_card?: string;
            space?: string;
            path?: string[];
            door?: string;
            system?: string;
            seat?: number;
            count?: number;
            character?: string;
            title?: string;
            group?: string;
            place?: number;
        };
        Event: components["schemas"]["Began"] | components["schemas"]["Drew"] | components["schemas"]["TurnBegan"] | components["schemas"]["Reshuffled"] | components["schemas"]["GameEnded"] | components["schemas"]["Showed"] | components["schemas"]["Played"] | components["schemas"]["Passed"] | components["schemas"]["Terminated"] | components["schemas"]["Picked"] | components["schemas"]["Scanned"] | components["schemas"]["Targeted"] | components["schemas"]["Discarded"] | components["schemas"]["BeganRepair"] | components["schemas"]["Spent"] | components["schemas"]["Repaired"] | components["schemas"]["Restored"] | components["schemas"]["Moved"] | components["schemas"]["Gave"] | components["schemas"]["Asked"] | components["schemas"]["Declined"] | components["schemas"]["Opened"] | components["schemas"]["Cancelled"] | components["schemas"]["Recovered"] | components["schemas"]["Took"] | components["schemas"]["Disconnected"] | components["schemas"]["EndedTurn"] | components["schemas"]["UsedAbility"] | components["schemas"]["TurnedDown"] | components["schemas"]["Looked"] | components["schemas"]["Shifted"] | components["schemas"]["Ordered"] | components["schemas"]["Shuffled"] | components["schemas"]["Guessed"] | components["schemas"]["ChangedMalfunctions"] | components["schemas"]["Announced"] | components["schemas"]["Stopped"] | components["schemas"]["ChangedTurns"] | components["schemas"]["Talked"];
        View: {
            seat: number | null;
            /** @enum {string} */
            turn: "hal" | "crew";
            monolith: number;
            opening_turns: number;
            step: components["schemas"]["StepView"];
            used: string[];
            silenced: boolean;
            hand_limit: number;
            disconnects: number;
            hal: components["schemas"]["HalView"];
            crew: components["schemas"]["CrewView"][];
            crew_cards: components["schemas"]["PilesView"];
            systems: {
                [key: string]: components["schemas"]["SystemView"];
            };
            doors: {
                [key: string]: "open" | "closed" | "opened";
            };
            result: components["schemas"]["Outcome"] | null;
            looking?: string[];
            under_way?: components["schemas"]["UnderWay"];
        };
        Announced: {
            n: number;
            text: string;
            seat: number;
            /** @enum {string} */
            from: "shown" | "hidden";
            /** @constant */
            type: "announce";
            card: string;
        };
        Asked: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "ask";
            to: number;
        };
        Began: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "begin";
            monolith: number;
            characters: string[];
        };
        BeganRepair: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "repair";
            system: string;
        };
        Cancelled: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "cancel";
            card: string;
            without_card?: boolean;
        };
        CardFacts: {
            name: string;
            text: string;
            rule: string;
            house: boolean;
            /** @enum {string} */
            deck: "hal" | "crew";
            kind: string;
            count: number;
            count_house: boolean;
            number?: number;
            system?: string | null;
            door?: string;
        };
        CauseData: {
            seat: number;
            card: number;
            hals_card: number;
            system: number;
            door: number;
            left_space: number;
            amount: number;
            other: number;
        };
        ChangedMalfunctions: {
            n: number;
            text: string;
            seat: number;
            /** @enum {string} */
            type: "fix" | "damage";
            system: string;
            count: number;
            malfunctions: number;
        };
        ChangedTurns: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "turn-order";
            /** @enum {string} */
            change: "extra-turn" | "skip-hals-turn" | "take-monolith" | "extra-hal-turn" | "end-turn";
        };
        CharacterFacts: {
            name: string;
            text: string;
            rule: string;
            house: boolean;
            first_name: string | null;
            seat: number | null;
            specialty: string | null;
            specialty_text: string;
            ability: string | null;
            abilities: string[];
            by_hand: boolean;
        };
        Claim: {
            /** @enum {string} */
            kind: "have" | "lack" | "need" | "offer" | "query" | "meet" | "will" | "wont" | "shall" | "do" | "dont" | "plan" | "yes" | "no" | "why" | "what-plan" | "what-now" | "what-need" | "help" | "hush" | "speak";
            card?: string;
            space?: string;
            action?: string;
            system?: string;
            run?: number;
            to?: number;
        };
        ClaimChoice: {
            id: string;
            label: string;
            say: string;
        };
        ClaimForm: {
            name: string;
            text: string;
            rule: string;
            house: boolean;
            kind: string;
            choices: components["schemas"]["ClaimChoice"][];
        };
        CrewView: {
            seat: number;
            character: string;
            name: string;
            at: string;
            speed: number;
            draws: {
                [key: string]: number;
            };
            hand: string[] | null;
            hand_count: number;
            hand_limit?: number;
            uses_left?: components["schemas"]["UsesLeft"][];
            abilities_used?: components["schemas"]["UsageData"];
        };
        Declined: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "decline";
            to: number;
        };
        Discarded: {
            n: number;
            text: string;
            seat: number;
            /** @enum {string} */
            from?: "shown" | "hidden";
            /** @constant */
            type: "discard";
            card?: string;
        };
        Disconnected: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "disconnect";
            cards: string[];
            disconnects: number;
            size: number;
        };
        DoorFacts: {
            name: string;
            text: string;
            rule: string;
            house: boolean;
            between: string[];
        };
        Drew: {
            n: number;
            text: string;
            seat: number;
            /** @enum {string} */
            type: "deal" | "draw";
            count: number;
            cards?: string[];
        };
        EndedTurn: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "end-turn";
        };
        GameEnded: {
            n: number;
            text: string;
            /** @constant */
            type: "end";
            reason: string;
            winners: number[];
        };
        Gave: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "give";
            to: number;
            card?: string;
        };
        Guessed: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "guess";
            card: string;
            hit: boolean;
        };
        HalView: {
            deck: string[] | null;
            deck_count: number;
            discard: string[] | null;
            discard_count: number;
            trash: string[];
            size: number;
            shown: string[];
            hidden: string[] | null;
            hidden_count: number;
        };
        Limits: {
            hal_size: number;
            shown: number;
            hand_limit: number;
            disconnects_to_win: number;
            opening_turns: number;
        };
        LinkFacts: {
            between: string[];
            door: string | null;
        };
        LogicAid: {
            card: string;
            places: components["schemas"]["Whereabouts"][];
            claimed_by: number[];
            denied_by: number[];
            needed_by: number[];
        };
        Looked: {
            n: number;
            text: string;
            seat: number;
            /** @enum {string} */
            type: "look" | "reveal";
            /** @enum {string} */
            pile: "hand" | "crew-deck" | "in-crew-deck" | "under-crew-deck" | "crew-discard" | "trash" | "hal-shown" | "hal-hidden" | "hal-deck" | "under-hal-deck" | "hal-discard";
            owner?: number;
            count: number;
            cards?: string[];
        };
        Moved: {
            n: number;
            text: string;
            seat: number;
            from: string;
            /** @constant */
            type: "move";
            to: string;
            path: string[];
        };
        Opened: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "open";
            door: string;
            without_card?: boolean;
        };
        Ordered: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "order";
            /** @enum {string} */
            pile: "hand" | "crew-deck" | "in-crew-deck" | "under-crew-deck" | "crew-discard" | "trash" | "hal-shown" | "hal-hidden" | "hal-deck" | "under-hal-deck" | "hal-discard";
            place: number;
            card?: string;
        };
        Outcome: {
            winners: number[];
            scores: number[];
            reason: string;
            text: string;
        };
        Passed: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "pass";
        };
        Picked: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "pick";
            target: number;
            card: string;
            empty: boolean;
        };
        PilesView: {
            deck: string[] | null;
            deck_count: number;
            discard: string[] | null;
            discard_count: number;
            trash: string[];
        };
        Played: {
            n: number;
            text: string;
            seat: number;
            /** @enum {string} */
            from: "shown" | "hidden";
            /** @constant */
            type: "play";
            card: string;
            system?: string;
            malfunctions?: number;
            door?: string;
        };
        Recovered: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "recover";
            count: number;
            cards?: string[];
            without_card?: boolean;
        };
        Repaired: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "repaired";
            system: string;
            malfunctions: number;
        };
        Reshuffled: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "reshuffle";
            /** @enum {string} */
            deck: "hal" | "crew";
            count: number;
        };
        Restored: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "restore";
            system: string;
        };
        Scanned: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "scan";
            card: string;
        };
        Shifted: {
            n: number;
            text: string;
            seat: number;
            /** @enum {string} */
            from: "hand" | "crew-deck" | "in-crew-deck" | "under-crew-deck" | "crew-discard" | "trash" | "hal-shown" | "hal-hidden" | "hal-deck" | "under-hal-deck" | "hal-discard";
            /** @constant */
            type: "shift";
            /** @enum {string} */
            to: "hand" | "crew-deck" | "in-crew-deck" | "under-crew-deck" | "crew-discard" | "trash" | "hal-shown" | "hal-hidden" | "hal-deck" | "under-hal-deck" | "hal-discard";
            count: number;
            cards?: string[];
        };
        Showed: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "show";
            card: string;
        };
        Shuffled: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "shuffle";
            /** @enum {string} */
            deck: "hal" | "crew";
            count: number;
        };
        SpaceFacts: {
            name: string;
            text: string;
            rule: string;
            house: boolean;
            kind: string;
            system: string | null;
            draw: number;
        };
        Spent: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "spend";
            card: string;
            system: string;
            removed: number;
            malfunctions: number;
        };
        StepView: {
            kind: string;
            seats: number[];
            subject: number | null;
            rule: string;
            text: string;
        };
        Stopped: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "stop";
            card: string;
            was_shown: boolean;
        };
        SystemFacts: {
            name: string;
            text: string;
            rule: string;
            house: boolean;
            space: string;
            threshold: number;
            effect: string;
        };
        SystemView: {
            malfunctions: number;
            threshold: number;
            terminated: boolean;
        };
        Talked: {
            n: number;
            text: string;
            seat: number;
            claims: components["schemas"]["Claim"][];
            readings?: string[];
            claim?: components["schemas"]["Claim"];
            sentence?: string;
            banter?: boolean;
            unclear_to?: number;
            /** @constant */
            type: "talk";
        };
        Targeted: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "target";
            target: number;
            card: string;
            hit: boolean;
        };
        TaskData: {
            holder: number;
            ability: string;
            cause: components["schemas"]["CauseData"];
            option: number;
            times: number;
            place: number;
            actor: number;
            left: number;
            teammate: number;
        };
        Terminated: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "terminate";
            system: string;
        };
        Took: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "take";
            card?: string;
        };
        TurnBegan: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "turn";
            opening_turns: number;
        };
        TurnedDown: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "turn-down";
            ability: number;
        };
        UnderWay: {
            turn_is_spent?: boolean;
            cards_so_far?: number;
            repairing?: number;
            decider?: number;
            agenda?: components["schemas"]["TaskData"][];
            interrupted?: components["schemas"]["CauseData"];
            extra_hal_turns?: number;
            next_monolith?: number;
            hal_missed_a_turn?: boolean;
            hal_had_an_extra_turn?: boolean;
        };
        UsageData: {
            turn?: {
                [key: string]: number;
            };
            round?: {
                [key: string]: number;
            };
            game?: {
                [key: string]: number;
            };
            lasting?: string[];
        };
        UsedAbility: {
            n: number;
            text: string;
            seat: number;
            /** @constant */
            type: "ability";
            ability: number;
            option: number;
            by_hand: boolean;
        };
        UsesLeft: {
            ability: number;
            period: string;
            left: number;
        };
        Whereabouts: {
            /** @enum {string} */
            place: "hand" | "deck" | "discard" | "trash";
            seat: number | null;
            chance: number;
            without_talk: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Aids = components['schemas']['Aids'];
export type Components = components['schemas']['Components'];
export type Detail = components['schemas']['Detail'];
export type Event = components['schemas']['Event'];
export type View = components['schemas']['View'];
export type Announced = components['schemas']['Announced'];
export type Asked = components['schemas']['Asked'];
export type Began = components['schemas']['Began'];
export type BeganRepair = components['schemas']['BeganRepair'];
export type Cancelled = components['schemas']['Cancelled'];
export type CardFacts = components['schemas']['CardFacts'];
export type CauseData = components['schemas']['CauseData'];
export type ChangedMalfunctions = components['schemas']['ChangedMalfunctions'];
export type ChangedTurns = components['schemas']['ChangedTurns'];
export type CharacterFacts = components['schemas']['CharacterFacts'];
export type Claim = components['schemas']['Claim'];
export type ClaimChoice = components['schemas']['ClaimChoice'];
export type ClaimForm = components['schemas']['ClaimForm'];
export type CrewView = components['schemas']['CrewView'];
export type Declined = components['schemas']['Declined'];
export type Discarded = components['schemas']['Discarded'];
export type Disconnected = components['schemas']['Disconnected'];
export type DoorFacts = components['schemas']['DoorFacts'];
export type Drew = components['schemas']['Drew'];
export type EndedTurn = components['schemas']['EndedTurn'];
export type GameEnded = components['schemas']['GameEnded'];
export type Gave = components['schemas']['Gave'];
export type Guessed = components['schemas']['Guessed'];
export type HalView = components['schemas']['HalView'];
export type Limits = components['schemas']['Limits'];
export type LinkFacts = components['schemas']['LinkFacts'];
export type LogicAid = components['schemas']['LogicAid'];
export type Looked = components['schemas']['Looked'];
export type Moved = components['schemas']['Moved'];
export type Opened = components['schemas']['Opened'];
export type Ordered = components['schemas']['Ordered'];
export type Outcome = components['schemas']['Outcome'];
export type Passed = components['schemas']['Passed'];
export type Picked = components['schemas']['Picked'];
export type PilesView = components['schemas']['PilesView'];
export type Played = components['schemas']['Played'];
export type Recovered = components['schemas']['Recovered'];
export type Repaired = components['schemas']['Repaired'];
export type Reshuffled = components['schemas']['Reshuffled'];
export type Restored = components['schemas']['Restored'];
export type Scanned = components['schemas']['Scanned'];
export type Shifted = components['schemas']['Shifted'];
export type Showed = components['schemas']['Showed'];
export type Shuffled = components['schemas']['Shuffled'];
export type SpaceFacts = components['schemas']['SpaceFacts'];
export type Spent = components['schemas']['Spent'];
export type StepView = components['schemas']['StepView'];
export type Stopped = components['schemas']['Stopped'];
export type SystemFacts = components['schemas']['SystemFacts'];
export type SystemView = components['schemas']['SystemView'];
export type Talked = components['schemas']['Talked'];
export type Targeted = components['schemas']['Targeted'];
export type TaskData = components['schemas']['TaskData'];
export type Terminated = components['schemas']['Terminated'];
export type Took = components['schemas']['Took'];
export type TurnBegan = components['schemas']['TurnBegan'];
export type TurnedDown = components['schemas']['TurnedDown'];
export type UnderWay = components['schemas']['UnderWay'];
export type UsageData = components['schemas']['UsageData'];
export type UsedAbility = components['schemas']['UsedAbility'];
export type UsesLeft = components['schemas']['UsesLeft'];
export type Whereabouts = components['schemas']['Whereabouts'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
