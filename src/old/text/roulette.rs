use recreo::roulette::{Bet, BetError, Plan, PlanError, Position, Table, TableError};

use super::Whole;
use crate::old::lang::Lang;

#[derive(Clone, Copy)]
pub struct RouletteText(pub Lang);

impl RouletteText {
    phrases! {
        balance = "Play money" | "Dinero de juguete";
        staked = "On the table" | "En la mesa";
        stake = "Stake" | "Monto";
        won = "Won" | "Ganado";
        lost = "Lost" | "Perdido";
        left = "Left" | "Saldo";
        number = "Number" | "Número";
        position = "Position" | "Posición";
        spins = "Spins" | "Giros";
        spin_number = "Spin" | "Giro";
        bets = "Bets" | "Apuestas";
        bet = "Bet" | "Apuesta";
        table = "Table" | "Mesa";
        playing = "In play" | "En juego";

        grid = "Betting table" | "Cartilla de apuestas";
        rack = "Chips" | "Fichas";
        spin = "Spin" | "Girar";
        clear = "Clear" | "Limpiar";
        repeat = "Repeat" | "Repetir";
        double = "Double" | "Doblar";
        all_in = "All in" | "Todo";
        quit = "Quit" | "Retirarme";
        take_back(bet: &str) = "Take back the bet on {bet}" | "Retirar la apuesta al {bet}";

        invitation = "Tap a number, or the line between two." | "Toca un número, o la línea entre dos.";
        spinning = "No more bets…" | "No va más…";
        result(pocket: u8, won: &str, lost: &str, left: &str) = "The ball stops on {pocket}. Won {won}, lost {lost}, left {left}."
            | "Sale el {pocket}. Ganaste {won}, perdiste {lost} y tienes {left}.";
        go_on = "Bet again to go on, or quit." | "Apuesta de nuevo para seguir, o retírate.";
        ahead(pockets: usize, chance: &str) = "You come out ahead on {pockets} of 12 numbers: {chance}."
            | "Sales ganando con {pockets} de 12 números: {chance}.";
        gains(stake: &str, gain: &str) = "{stake} here would gain {gain}." | "Con {stake} aquí ganarías {gain}.";
        holds(stake: &str) = "{stake} on it" | "{stake} encima";
        pays(net: &str) = "if it comes up, {net}" | "si sale, {net}";

        by_position = "Bet by number and position" | "Apostar por número y posición";
        positions = "0 is the number alone. 1 adds the one above, 2 the one to the right, 3 the one below and 4 the one to the left."
            | "0 es el número solo. 1 agrega el de arriba; 2, el de la derecha; 3, el de abajo, y 4, el de la izquierda.";
        place = "Place the bet" | "Poner la apuesta";

        has_quit = "Thanks for playing" | "Gracias por jugar";
        is_broke = "Out of chips" | "Te quedaste sin fichas";
        only_play = "It was only play money." | "Era solo dinero de juguete.";
        spin_limit(max: &str) = "A sitting ends after {max} spins." | "Una sesión termina a los {max} giros.";
        total_won = "Total won" | "Total ganado";
        total_lost = "Total lost" | "Total perdido";
        peak = "Peak" | "Saldo máximo";
        play_again = "Play again" | "Jugar de nuevo";
        loses_sitting = "This sitting and its ledger will be lost." | "Se perderán esta sesión y su registro.";

        recent = "Recent numbers, newest first" | "Últimos números, del más nuevo al más antiguo";
        ledger = "Ledger" | "Registro de giros";
        charts = "Charts" | "Gráficos";
        balance_chart = "Balance after each spin" | "Saldo después de cada giro";
        frequency_chart = "How often each number has come up" | "Cuántas veces ha salido cada número";
        times = "Times" | "Veces";

        table_terms(single: &str, pair: &str, keeps_single: &str, keeps_pair: &str) =
            "Gains {single} on one number and {pair} on two. On average, the house keeps {keeps_single} of what is staked on one, and {keeps_pair} on two."
            | "Paga {single} de ganancia a un número y {pair} a dos. En promedio, la casa se queda con el {keeps_single} de lo apostado a uno y el {keeps_pair} de lo apostado a dos.";
        rules = "The wheel has twelve equally likely numbers. Bet on one, or on two that share an edge, and spin. The money is play money.\n\
            A winning bet keeps its stake and adds its gain. A losing bet loses its stake.\n\
            On a keyboard, the arrows move across the table, Enter bets and Backspace takes back."
            | "La ruleta tiene doce números igual de probables. Apuesta a uno, o a dos vecinos, y gira. El dinero es de juguete.\n\
            Si aciertas, conservas lo apostado y sumas la ganancia. Si no, pierdes lo apostado.\n\
            Con teclado, las flechas recorren la cartilla, Enter apuesta y Retroceso retira.";
    }

    pub fn table_name(self, table: Table) -> &'static str {
        match table {
            Table::House => pick!(self, "House table", "Mesa de la casa"),
            Table::Fair => pick!(self, "Fair table", "Mesa justa"),
        }
    }

    pub fn bet_name(self, bet: Bet) -> String {
        let (low, high) = bet.numbers();
        let (low, high) = (low.get(), high.get());
        if low == high { format!("{low}") } else { say!(self, "{low} and {high}" | "{low} y {high}") }
    }

    pub fn bet_error(self, error: BetError) -> String {
        match error {
            BetError::NoSuchNumber => {
                say!(self, "The number must be from 1 to 12." | "El número debe ser del 1 al 12.")
            }
            BetError::NoSuchPosition => {
                say!(self, "The position must be from 0 to 4." | "La posición debe ser del 0 al 4.")
            }
            BetError::NotAdjacent => say!(
                self,
                "The two numbers must share an edge." | "Los dos números deben compartir un borde."
            ),
            BetError::OffTable(number, position) => {
                let number = number.get();
                let side = match position {
                    Position::Above | Position::Alone => pick!(self, "above", "arriba"),
                    Position::Right => pick!(self, "to the right of", "a la derecha"),
                    Position::Below => pick!(self, "below", "debajo"),
                    Position::Left => pick!(self, "to the left of", "a la izquierda"),
                };
                say!(
                    self,
                    "That position is off the table: there is no number {side} {number}."
                        | "Esa posición queda fuera de la cartilla: no hay un número {side} del {number}."
                )
            }
        }
    }

    pub fn table_error(self, error: TableError, whole: Whole) -> String {
        match error {
            TableError::Over => say!(self, "This sitting is over." | "Esta sesión ya terminó."),
            TableError::NothingStaked => say!(self, "Place a bet first." | "Primero pon una apuesta."),
            TableError::OverBalance { free } => {
                let free = whole(free);
                say!(
                    self,
                    "That is more than you have: ${free} is left to bet."
                        | "Es más de lo que tienes: puedes apostar hasta ${free}."
                )
            }
            TableError::OverLimit => {
                let max = whole(Table::LIMIT);
                say!(
                    self,
                    "The table’s limit is ${max} a spin." | "El límite de la mesa es de ${max} por giro."
                )
            }
        }
    }

    pub fn plan_error(self, error: PlanError, whole: Whole) -> String {
        match error {
            PlanError::StakeOverLimit => self.table_error(TableError::OverLimit, whole),
            PlanError::StakeOverStart => say!(
                self,
                "The stake can’t be more than the starting money."
                    | "El monto no puede superar el dinero inicial."
            ),
            PlanError::TargetTooLow => say!(
                self,
                "The target must be more than the starting money."
                    | "La meta debe superar el dinero inicial."
            ),
            PlanError::TargetTooFar => {
                let max = whole(Plan::MAX_STAKES);
                say!(
                    self,
                    "The target can be up to {max} stakes."
                        | "La meta puede ser de hasta {max} veces el monto."
                )
            }
        }
    }
}
