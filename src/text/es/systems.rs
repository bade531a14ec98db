use recreo::roulette::casino::Outcome;

use crate::text::phrases::SystemsText;

pub const TEXT: SystemsText = SystemsText {
    title: "Sistemas de apuestas",
    plan: |staked, start, target, spins| {
        format!(
            "Cada persona se sienta con {start} y juega las mismas fichas, que suman {staked}, multiplicadas como diga su sistema. Se retira al llegar a {target}, cuando el sistema le pide más de lo que le queda, o después del giro {spins}."
        )
    },
    under_max: |max| format!("Si un sistema pide más de {max}, vuelve a su primer paso."),
    most_spins: "Giros, como máximo",
    max: "Máximo de la mesa",
    optional: "opcional",
    money_lowered: |limit| {
        format!(
            "Bajamos el dinero inicial y la meta, que puede ser de hasta {limit} veces el monto. Las fichas están como las pusiste."
        )
    },
    chips_rounded: |limit| {
        format!(
            "Redondeamos tus fichas y bajamos las cantidades, porque la meta puede ser de hasta {limit} veces el monto."
        )
    },

    your_chips: "Tus fichas",
    stakes_on_each: "Cuántos montos lleva cada apuesta:",
    count: "Montos",
    add_bet: "Agregar una apuesta",
    choose_bet: "Elige…",
    one_spin: "Qué pasa en un giro",
    spin_gain: "Probabilidad de ganar",
    spin_loss: "Probabilidad de perder",
    kept: |amount, staked| format!("{amount} de {staked}, en promedio"),

    own: "Tu sistema",
    own_about: "Cada paso dice por cuánto multiplicas tus fichas. Con el resultado contrario, o después del último paso, vuelves al primero.",
    steps: "Pasos",
    try_steps: |steps| format!("Probar {steps}"),
    goes_on_after: "Avanzas un paso",
    a_win: "si ganas",
    a_loss: "si pierdes",
    own_rule: |steps, goes_on_after| {
        let (on, back) =
            if goes_on_after == Outcome::Win { ("ganas", "pierdes") } else { ("pierdes", "ganas") };
        format!(
            "Si {on}, avanzas en la serie {steps}. Si {back}, o después del último paso, vuelves al primero."
        )
    },

    working: "Calculando las cifras exactas…",
    stopped: "Detenido, todavía sin cifras.",
    go_on: "Seguir",

    each_loses: "En promedio, todos los sistemas pierden la misma parte de lo que apuestan:",
    each_breaks_even: "Aquí ningún sistema gana: esta mesa no retiene nada, así que, de lo que apuesta, cada uno pierde en promedio el",
    stakes_least: |system| {
        format!(
            "{system} termina con más dinero solo porque apuesta menos: de lo apostado, cada sistema pierde en promedio el"
        )
    },
    goes_bust_soonest: |system| {
        format!(
            "{system} termina con más dinero solo porque quiebra antes y así apuesta menos: de lo apostado, cada sistema pierde en promedio el"
        )
    },
    endings: "Cómo termina cada sistema",
    out_of_spins: "Agota los giros",

    compared: "Los sistemas, con cifras exactas",
    system: "Sistema",
    reach: "Llega a la meta",
    bust: "Quiebra",
    ahead: "Termina ganando",
    mean_final: "Saldo final promedio",
    mean_staked: "Promedio apostado",
    share_lost: "Parte que pierde",
    terms: "Quebrar es no poder cubrir la siguiente apuesta del sistema, aunque quede dinero. Terminar ganando es irse con más que al empezar.",

    lesson: "Un sistema cambia cómo pierdes, no la parte que pierdes.",
    lesson_figures: |least, most, share| {
        format!(
            "En promedio, {least}, mientras que {most}. En ambos casos, y en los demás, es el {share} de lo apostado."
        )
    },
    on_average: |system, staked, loss| format!("con {system} apuestas {staked} y pierdes {loss}"),
    fair_lesson: |start| {
        format!(
            "Esta mesa no se queda con nada, así que todos los sistemas pierden el 0% de lo apostado y terminan con {start} en promedio."
        )
    },

    flat: "Monto fijo",
    flat_rule: "El mismo monto en cada giro, pase lo que pase.",
    martingale: "Martingala",
    martingale_rule: "Si pierdes, doblas. Si ganas, vuelves al monto inicial.",
    dalembert: "D’Alembert",
    dalembert_rule: "Si pierdes, le sumas a tu apuesta el monto inicial. Si ganas, se lo restas.",
    fibonacci: "Fibonacci",
    fibonacci_rule: "Si pierdes, avanzas en la serie de 1, 1, 2, 3, 5… montos. Si ganas, retrocedes dos lugares.",
    paroli: "Paroli",
    paroli_rule: "Si ganas, doblas. Si pierdes, o tras ganar tres veces seguidas, vuelves al monto inicial.",

    finals: "Dónde terminan las sesiones",
    final_from: "Saldo final, desde",
    samples: "Algunas sesiones de muestra",
    run: |number| format!("Sesión {number}"),
    other_runs: "Otras sesiones",
    samples_about: |seed| format!("Semilla {seed}. Con ella salen los mismos números en todos los sistemas."),
    method: "Ninguna cifra de la tabla viene de una muestra. La siguiente apuesta depende solo del saldo y del lugar alcanzado en la serie del sistema, así que la probabilidad de cada una de esas combinaciones se lleva de un giro al siguiente, hasta que todas las sesiones terminan. Solo el máximo que tú pongas limita una apuesta.",

    no_bets: "Debe haber al menos una apuesta.",
    table_lacks: |bet| format!("Esta mesa no tiene la apuesta «{bet}»."),
    named_twice: |bet| format!("«{bet}» aparece dos veces. Ponla una sola vez, con todos sus montos."),
    bad_count: |bet, max| format!("Los montos de «{bet}» deben ser un número entero del 1 al {max}."),
    too_many_steps: |count, max| format!("Un sistema puede tener hasta {max} pasos, y este tiene {count}."),
    bad_step: |place, step, max| {
        format!("El paso {place}, «{step}», debe ser un número entero del 1 al {max}.")
    },
    max_too_low: |first_bet| {
        format!("El máximo no puede ser menor que la primera apuesta de un sistema, {first_bet}.")
    },
    layout_over_start: |staked, start| {
        format!("Las fichas suman {staked}, que es más que el dinero inicial, {start}.")
    },
};
