use crate::old::lang::Lang;

/// The three odds pages.
#[derive(Clone, Copy)]
pub struct OddsText(pub Lang);

impl OddsText {
    phrases! {
        method = "How it is worked out" | "Cómo se calcula";
        exact = "Exact" | "Exacto";
        simulated = "Simulated" | "Simulado";
        simulation = "Simulation" | "Simulación";
        runs = "Runs" | "Repeticiones";
        runs_done = "Runs so far" | "Repeticiones hechas";
        seed = "Seed" | "Semilla";
        new_seed = "New seed" | "Otra semilla";
        seed_about = "The same seed always gives the same results. A run puts it in this page’s link, so a class can repeat it."
            | "La misma semilla da siempre los mismos resultados. Al simular queda en el enlace de esta página, para que toda la clase pueda repetirlo.";
        simulate = "Simulate" | "Simular";
        progress = "Progress" | "Avance";
        simulated_runs(runs: &str) = "Simulation over. Runs: {runs}." | "Simulación terminada. Repeticiones: {runs}.";
        interval(low: &str, high: &str) = "95% interval: {low} to {high}" | "Intervalo del 95%: de {low} a {high}";
        exactly(value: &str) = "Exact: {value}" | "Exacto: {value}";

        bowling_title = "Bowling odds" | "Probabilidades del bowling";
        bowling_caveat = "This counts every game that the rules allow. It says nothing of how people bowl."
            | "Aquí se cuentan todas las partidas que las reglas permiten. No dice nada de cómo juega la gente.";
        games_on(score: u16) = "Games that score {score}" | "Partidas que suman {score}";
        share_below = "Games that score less" | "Partidas que suman menos";
        all_games = "Possible games" | "Partidas posibles";
        share_of_games = "Share of all games" | "Parte del total";
        commonest = "The commonest score" | "El puntaje más común";
        by_score = "Possible games by final score" | "Partidas posibles según el puntaje final";
        bowling_method = "Two games differ if any ball fells a different number of pins. The count goes ball by ball. Games that face the same pins in the same frame, and owe the same bonuses, have the same future, so they are merged and only their number at each score is kept. Every digit is computed here, in whole numbers."
            | "Dos partidas son distintas si algún tiro derriba otra cantidad de pinos. La cuenta avanza tiro a tiro. Las partidas que enfrentan los mismos pinos en el mismo frame, con los mismos bonos pendientes, tienen el mismo futuro; por eso se agrupan y solo se guarda cuántas hay con cada puntaje. Cada cifra se calcula aquí, con números enteros.";

        snakes_title = "Snakes and ladders odds" | "Probabilidades de escaleras y serpientes";
        mean_rounds = "Rounds in a game, on average" | "Turnos por partida, en promedio";
        spread(deviation: &str, low: usize, high: usize) = "Standard deviation {deviation}. Nine games in ten take {low} to {high}."
            | "Desviación estándar: {deviation}. Nueve de cada diez duran de {low} a {high}.";
        mean_moves = "Moves for one player alone, on average" | "Jugadas de una sola ficha, en promedio";
        shortest = "Rounds in the shortest game" | "Turnos de la partida más corta";
        who_wins = "Who wins" | "Quién gana";
        first = "The one who starts" | "Quien empieza";
        second = "The second to roll" | "El segundo en lanzar";
        third = "The third to roll" | "El tercero en lanzar";
        fourth = "The fourth to roll" | "El cuarto en lanzar";
        starter_wins = "Games won by the one who starts" | "Partidas que gana quien empieza";
        toss_worthless = "The coin toss is worth nothing: everyone gets the same number of rolls."
            | "Ganar el sorteo no da ninguna ventaja: todos lanzan las mismas veces.";
        toss_worth(first: &str, last: &str) = "The coin toss matters: whoever starts wins {first} of games, and the last to roll {last}."
            | "El sorteo importa: quien empieza gana el {first} de las partidas, y quien lanza al final, el {last}.";
        by_rounds = "How many rounds a game takes" | "Cuántos turnos dura una partida";
        rounds = "Rounds" | "Turnos";
        heat_map = "Where tokens land" | "Dónde caen las fichas";
        heat_about = "The stronger the colour, the more often a move ends there."
            | "Cuanto más intenso el color, más jugadas terminan ahí.";
        visits = "Visits per game" | "Visitas por partida";
        snakes_method = "Players never affect one another, so it is enough to follow one token. After each move, its chance of being on each square is shared out among the six squares that the die leads to. Multiplying the players’ chances, round by round, gives the winner and the length. The sum stops when less than one game in 10¹⁵ is still going."
            | "Los jugadores no se afectan entre sí, así que basta con seguir una ficha. Tras cada jugada, su probabilidad de estar en cada casilla se reparte entre las seis casillas a las que lleva el dado. Al multiplicar las probabilidades de los jugadores, turno a turno, se obtienen el ganador y la duración. La suma termina cuando sigue en curso menos de una partida de cada 10¹⁵.";

        roulette_title = "Roulette odds" | "Probabilidades de la ruleta";
        start = "Starting money" | "Dinero inicial";
        target = "Target" | "Meta";
        plan(stake: &str, bet: &str, start: &str, target: &str) = "You have {start}, and bet {stake} on {bet} at every spin, until you reach {target} or can’t cover the stake."
            | "Tienes {start} y apuestas {stake} al {bet} en cada giro, hasta llegar a {target} o no poder cubrir el monto.";
        reach = "Chance of reaching the target" | "Probabilidad de llegar a la meta";
        one_in(count: &str) = "About 1 in {count}" | "Cerca de 1 de cada {count}";
        mean_spins = "Spins, on average" | "Giros, en promedio";
        edge = "The house’s share" | "La parte de la casa";
        edge_about = "Of every stake, on average" | "De cada apuesta, en promedio";
        each_bet = "Each kind of bet" | "Cada tipo de apuesta";
        one_number = "One number" | "Un número";
        two_numbers = "Two numbers" | "Dos números";
        chance = "Chance" | "Probabilidad";
        gain = "Gain" | "Ganancia";
        reach_by_stake = "The chance of reaching the target, by stake" | "Probabilidad de llegar a la meta, según el monto";
        spins_by_stake = "The length of a sitting, by stake" | "Duración de una sesión, según el monto";
        by_peak = "How high the balance gets" | "Hasta dónde sube el saldo";
        peak_from = "Peak, from" | "Saldo máximo, desde";
        roulette_method = "The balance only ever falls one stake at a time, so going broke is one such fall after another. Working down from the target, the chance and the length of each fall follow from those just above it. Chaining them gives the exact figures, with no subtraction to blur even the tiniest chance."
            | "El saldo solo baja de a un monto, así que quedarse sin dinero es una de esas caídas tras otra. Partiendo de la meta hacia abajo, la probabilidad y la duración de cada caída se deducen de las que están justo encima. Al encadenarlas salen las cifras exactas, sin restas que borren ni la probabilidad más pequeña.";
    }
}
