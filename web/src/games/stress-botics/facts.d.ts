// Generated from src/odyssey/games/stress_botics/schema/facts.py by `npm run types`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Aids: {
            score: number;
            score_sheet: components["schemas"]["ScoreLine"][];
            advice: string;
            ships: components["schemas"]["ShipPlan"][];
            secondary: components["schemas"]["SecondaryPlan"];
        };
        Components: {
            /** @enum {string} */
            variant: "odyssey" | "base";
            seats: string[];
            places: {
                [key: string]: components["schemas"]["PlaceFace"];
            };
            pathways: string[][];
            locks: string[][];
            core: components["schemas"]["CoreFace"];
            vaults: {
                [key: string]: components["schemas"]["VaultFace"];
            };
            ships: {
                [key: string]: components["schemas"]["ShipFace"];
            };
            objectives: {
                [key: string]: components["schemas"]["ObjectiveFace"];
            };
            secondaries: {
                [key: string]: components["schemas"]["SecondaryFace"];
            };
            cards: {
                [key: string]: components["schemas"]["CardFace"];
            };
            events: {
                [key: string]: components["schemas"]["EventFace"];
            };
            ai_cards: {
                [key: string]: components["schemas"]["AiCardFace"];
            };
            hatches: {
                [key: string]: components["schemas"]["HatchFace"];
            };
            boxes: {
                [key: string]: components["schemas"]["BoxFace"];
            };
            items: {
                [key: string]: components["schemas"]["ItemFace"];
            };
            actions: {
                [key: string]: components["schemas"]["Thing"];
            };
            cylindroids: {
                [key: string]: components["schemas"]["Thing"];
            };
            terms: {
                [key: string]: components["schemas"]["TermFace"];
            };
            numbers: components["schemas"]["Numbers"];
        };
        Detail: {
            family: string;
            deck?: string;
            card?: string;
            item?: string;
            place?: string;
            thing?: string;
            seat?: number;
            ship?: string;
            letter?: string;
            heading?: string;
            goods?: string;
            tank?: string;
            to_tank?: string;
            index?: number;
            path?: string[];
            cost?: number;
            moves?: number;
            forced?: boolean;
        };
        View: {
            seat: number | null;
            round: number;
            phase: string;
            order: number[];
            event: string | null;
            letters: string[];
            pressure: number;
            core: components["schemas"]["CoreView"];
            vaults: {
                [key: string]: components["schemas"]["VaultView"];
            };
            tunnels: {
                [key: string]: string[];
            };
            ships: {
                [key: string]: components["schemas"]["ShipView"];
            };
            hatch: components["schemas"]["HatchView"];
            belt: string[];
            belt_spaces: components["schemas"]["BeltSpace"][];
            cylindroids: components["schemas"]["CylindroidView"][];
            boxes: string[];
            elite: components["schemas"]["EliteView"] | null;
            alphabot: components["schemas"]["AlphabotView"];
            offers: components["schemas"]["OffersView"];
            used: {
                [key: string]: string[];
            };
            decks: {
                [key: string]: components["schemas"]["DeckView"];
            };
            pending: components["schemas"]["PendingView"];
            bots: components["schemas"]["BetabotView"][];
        };
        AiCardFace: {
            name: string;
            text: string;
            rule: string;
            deck: string;
            betabots: {
                [key: string]: number;
            };
            exposed: {
                [key: string]: number;
            };
            stores: {
                [key: string]: number;
            };
            repairs: number;
            boxes: number;
            hatch: string | null;
            heading: string | null;
            steps: number;
        };
        AlphabotNumbers: {
            shields: number;
            start_shields: number;
            vault_shields: number;
            damaged_at: number;
            tank: number;
            tracks: {
                [key: string]: number;
            };
            battery_calm: number;
            discount_from: number;
            discount: number;
            repair_resources: number;
            repair_calm: number;
            base_steps: number;
        };
        AlphabotView: {
            vault: string;
            at: string;
            heading: string;
            sidestepped: boolean;
            shields: number;
            batteries: {
                [key: string]: number;
            };
            tank: string[];
            delivered_by: number | null;
            damaged: boolean;
            next: string | null;
            control_room: number;
        };
        Approach: {
            place: string;
            points: number | null;
            stress: number;
            within_limit: boolean;
            ready: boolean;
            text: string;
        };
        Arrival: {
            earliest: number;
            likely: number;
            latest: number;
        };
        BeltNumbers: {
            boxes: number[];
            elite: number;
            a: string;
            b: string;
            length: number;
        };
        BeltSpace: {
            space: number;
            kind: string;
            box: boolean;
            elite: boolean;
        };
        BetabotNumbers: {
            shields: number;
            markers: number;
            tank_size: number;
            hazard_size: number;
            beta_size: number;
            exo_size: number;
            battery_room: number[];
            shields_per_battery: number;
            third_card: number;
            fourth_card: number;
            speed: number;
            fast_from: number;
            track_boost_from: number;
            boost_colours: string[];
            holds: string[][];
            hand_limit: number;
            stressed_hand_limit: number;
            stressed_from: number;
            item_slots: number;
        };
        BetabotView: {
            name: string;
            at: string;
            space: string;
            sector: number | null;
            sheltered: boolean;
            stress: number;
            shields: number;
            batteries: string[];
            boost: string | null;
            tanks: string[][];
            hazard: string[];
            filled: number[];
            melted: string[];
            markers: number;
            cargo: string[];
            deliveries: components["schemas"]["DeliveryView"][];
            captives: (string | null)[];
            items: (string | null)[];
            covered: string[];
            friendly: string[];
            slot: number;
            ready: boolean;
            speed: number;
            program_limit: number;
            battery_room: number;
            hand_limit: number;
            draws: number;
            hand: string[] | null;
            program: string[] | null;
            hand_size: number;
            program_size: number | null;
            secondary: string | null;
            parts: boolean[] | null;
            score: number;
            score_sheet: components["schemas"]["ScoreLine"][];
        };
        BoxFace: {
            name: string;
            text: string;
            rule: string;
            gain: {
                [key: string]: number;
            };
        };
        CardFace: {
            name: string;
            text: string;
            rule: string;
            action: string;
            boosted: boolean;
            battery: string | null;
            keep: {
                [key: string]: number;
            }[];
        };
        CargoLine: {
            takes: string[];
            have: number;
            taken: number;
            up_to: number;
            points_each: number;
            points: number;
        };
        CargoPlan: {
            points: number;
            most: number;
            lines: components["schemas"]["CargoLine"][];
        };
        Chance: {
            round: number;
            chance: number;
        };
        Check: {
            id: string;
            met: boolean;
            text: string;
        };
        CoreFace: {
            sides: {
                [key: string]: components["schemas"]["CoreSide"];
            };
        };
        CoreSide: {
            ticks: number;
            openings: number[];
            damage: number;
        };
        CoreView: {
            yield: {
                [key: string]: number;
            };
            side: string;
            tick: number;
            lava: number;
            exits: string[];
            damage: number;
            offers: components["schemas"]["OfferView"][];
        };
        CylindroidView: {
            kind: string;
            at: string;
        };
        DeckView: {
            size: number;
            top: string | null;
        };
        DeliveryNumbers: {
            manual_stress: number;
            automatic_stress: number;
            marker_stress: number;
            batteries: number;
            drop_calm: number;
            drop_shields: number;
            missed_stress: number;
        };
        DeliveryView: {
            ship: string;
            letter: string;
            cargo: string[];
            points: number;
        };
        EliteNumbers: {
            damage: number;
            hits: number;
            calm: number;
            reward: {
                [key: string]: number;
            };
        };
        EliteView: {
            at: string;
            hits: number;
        };
        EventFace: {
            name: string;
            text: string;
            rule: string;
            calm: boolean;
            ships: number[];
            core: string;
            pressure: number;
            produce: string;
            flip: string | null;
            spawn: string;
            hatch: string;
        };
        HatchFace: {
            name: string;
            text: string;
            rule: string;
            action: string;
            gain: {
                [key: string]: number;
            };
            on_top: {
                [key: string]: number;
            };
        };
        HatchView: {
            tile: string;
            open: boolean;
            blocked: boolean;
        };
        ItemBoardNumbers: {
            pictures: {
                [key: string]: number;
            }[];
        };
        ItemFace: {
            name: string;
            text: string;
            rule: string;
            advanced: boolean;
            cost: {
                [key: string]: number;
            };
            points: number;
        };
        LetterFace: {
            step: number;
            limit: number;
            stresses: string;
            text: string;
        };
        Numbers: {
            betabot: components["schemas"]["BetabotNumbers"];
            alphabot: components["schemas"]["AlphabotNumbers"];
            deliveries: components["schemas"]["DeliveryNumbers"];
            scoring: components["schemas"]["ScoringNumbers"];
            belt: components["schemas"]["BeltNumbers"];
            elite: components["schemas"]["EliteNumbers"];
            item_board: components["schemas"]["ItemBoardNumbers"];
        };
        ObjectiveFace: {
            name: string;
            text: string;
            rule: string;
            ship: string;
            lines: components["schemas"]["ObjectiveLineFace"][];
            most: number;
        };
        ObjectiveLineFace: {
            takes: string[];
            up_to: number;
            points: number;
            text: string;
        };
        OfferFace: {
            gain: {
                [key: string]: number;
            };
            text: string;
            cost: {
                [key: string]: number;
            };
        };
        OfferView: {
            cost: {
                [key: string]: number;
            };
            gain: {
                [key: string]: number;
            };
        };
        OffersView: {
            standby: string | null;
            server: (string | null)[];
            board: (string | null)[];
            loose: string[][];
            prices: {
                [key: string]: components["schemas"]["Price"];
            };
        };
        PartPlan: {
            needs: {
                [key: string]: number;
            };
            lacks: {
                [key: string]: number;
            };
            points: number;
            filled: boolean;
        };
        PendingView: {
            next: number;
            steps: components["schemas"]["StepView"][];
            turn: components["schemas"]["TurnView"] | null;
            bill: {
                [key: string]: number;
            };
            cargo: string[];
            shifted: components["schemas"]["Shifted"][];
        };
        PlaceFace: {
            name: string;
            text: string;
            rule: string;
            /** @enum {string} */
            kind: "core" | "main" | "manual" | "automatic" | "tunnel" | "extraction" | "production" | "combat" | "entry" | "hatch" | "hull";
            sector: number | null;
            room: number | null;
            position?: number;
            row?: number;
            column?: number;
        };
        Price: {
            cost: {
                [key: string]: number;
            };
            discount: number;
        };
        ScoreLine: {
            source: string;
            label: string;
            points: number;
        };
        ScoringNumbers: {
            shields_per_point: number;
            both_parts: number;
            alphabot: number;
        };
        SecondaryFace: {
            name: string;
            text: string;
            rule: string;
            parts: components["schemas"]["SecondaryPartFace"][];
        };
        SecondaryPartFace: {
            needs: {
                [key: string]: number;
            };
            points: number;
            text: string;
        };
        SecondaryPlan: {
            id: string;
            points: number;
            parts: components["schemas"]["PartPlan"][];
        };
        Shifted: {
            tank: string;
            resource: string;
        };
        ShipFace: {
            name: string;
            text: string;
            rule: string;
            length: number;
            demands: number;
            letters: {
                [key: string]: components["schemas"]["LetterFace"];
            };
        };
        ShipPlan: {
            ship: string;
            objective: string;
            demands: number;
            cargo: components["schemas"]["CargoPlan"];
            letters: components["schemas"]["Window"][];
        };
        ShipView: {
            step: number;
            demands: number;
            objective: string;
            letter: string | null;
            gone: boolean;
            markers: {
                [key: string]: number | null;
            };
        };
        StepView: {
            kind: string;
            seat: number;
            what?: string;
            drawn?: string[];
            count?: number;
            source?: string;
        };
        TermFace: {
            name: string;
            text: string;
            rule: string;
            size?: number;
        };
        Thing: {
            name: string;
            text: string;
            rule: string;
        };
        TurnView: {
            card: string;
            doing: string;
            uses: number;
            boosted: boolean;
            captive_used: boolean;
            origin: string;
            spent: number;
            pace: number;
            station: string | null;
        };
        VaultFace: {
            name: string;
            text: string;
            rule: string;
            colour: string | null;
            sells_items: boolean;
            pictures: {
                [key: string]: number;
            };
            front: components["schemas"]["VaultSideFace"];
            back: components["schemas"]["VaultSideFace"];
        };
        VaultSideFace: {
            yields: components["schemas"]["YieldFace"][];
            offers: components["schemas"]["OfferFace"][];
        };
        VaultView: {
            yield: {
                [key: string]: number;
            } | null;
            flipped: boolean;
            loose: string[];
            offers: components["schemas"]["OfferView"][];
            blocked: boolean;
        };
        Window: {
            letter: string;
            sector: number;
            limit: number;
            /** @enum {string} */
            status: "coming" | "now" | "passed" | "taken" | "closed";
            rounds: components["schemas"]["Arrival"] | null;
            chances: components["schemas"]["Chance"][];
            manual: components["schemas"]["Approach"];
            automatic: components["schemas"]["Approach"];
            checklist: components["schemas"]["Check"][];
            lacks: string[];
            text: string;
        };
        YieldFace: {
            gain: {
                [key: string]: number;
            };
            text: string;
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
export type View = components['schemas']['View'];
export type AiCardFace = components['schemas']['AiCardFace'];
export type AlphabotNumbers = components['schemas']['AlphabotNumbers'];
export type AlphabotView = components['schemas']['AlphabotView'];
export type Approach = components['schemas']['Approach'];
export type Arrival = components['schemas']['Arrival'];
export type BeltNumbers = components['schemas']['BeltNumbers'];
export type BeltSpace = components['schemas']['BeltSpace'];
export type BetabotNumbers = components['schemas']['BetabotNumbers'];
export type BetabotView = components['schemas']['BetabotView'];
export type BoxFace = components['schemas']['BoxFace'];
export type CardFace = components['schemas']['CardFace'];
export type CargoLine = components['schemas']['CargoLine'];
export type CargoPlan = components['schemas']['CargoPlan'];
export type Chance = components['schemas']['Chance'];
export type Check = components['schemas']['Check'];
export type CoreFace = components['schemas']['CoreFace'];
export type CoreSide = components['schemas']['CoreSide'];
export type CoreView = components['schemas']['CoreView'];
export type CylindroidView = components['schemas']['CylindroidView'];
export type DeckView = components['schemas']['DeckView'];
export type DeliveryNumbers = components['schemas']['DeliveryNumbers'];
export type DeliveryView = components['schemas']['DeliveryView'];
export type EliteNumbers = components['schemas']['EliteNumbers'];
export type EliteView = components['schemas']['EliteView'];
export type EventFace = components['schemas']['EventFace'];
export type HatchFace = components['schemas']['HatchFace'];
export type HatchView = components['schemas']['HatchView'];
export type ItemBoardNumbers = components['schemas']['ItemBoardNumbers'];
export type ItemFace = components['schemas']['ItemFace'];
export type LetterFace = components['schemas']['LetterFace'];
export type Numbers = components['schemas']['Numbers'];
export type ObjectiveFace = components['schemas']['ObjectiveFace'];
export type ObjectiveLineFace = components['schemas']['ObjectiveLineFace'];
export type OfferFace = components['schemas']['OfferFace'];
export type OfferView = components['schemas']['OfferView'];
export type OffersView = components['schemas']['OffersView'];
export type PartPlan = components['schemas']['PartPlan'];
export type PendingView = components['schemas']['PendingView'];
export type PlaceFace = components['schemas']['PlaceFace'];
export type Price = components['schemas']['Price'];
export type ScoreLine = components['schemas']['ScoreLine'];
export type ScoringNumbers = components['schemas']['ScoringNumbers'];
export type SecondaryFace = components['schemas']['SecondaryFace'];
export type SecondaryPartFace = components['schemas']['SecondaryPartFace'];
export type SecondaryPlan = components['schemas']['SecondaryPlan'];
export type Shifted = components['schemas']['Shifted'];
export type ShipFace = components['schemas']['ShipFace'];
export type ShipPlan = components['schemas']['ShipPlan'];
export type ShipView = components['schemas']['ShipView'];
export type StepView = components['schemas']['StepView'];
export type TermFace = components['schemas']['TermFace'];
export type Thing = components['schemas']['Thing'];
export type TurnView = components['schemas']['TurnView'];
export type VaultFace = components['schemas']['VaultFace'];
export type VaultSideFace = components['schemas']['VaultSideFace'];
export type VaultView = components['schemas']['VaultView'];
export type Window = components['schemas']['Window'];
export type YieldFace = components['schemas']['YieldFace'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
