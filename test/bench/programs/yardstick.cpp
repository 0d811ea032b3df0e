// The speed limit that the engine is measured against: the simple rules, two random
// players, one core, with bit masks for hands and no strategy interface at all.
//
//   g++ -O3 -march=native -o yardstick yardstick.cpp && ./yardstick 5000000
//
// Prints one line of JSON. With `cpu` after the number, it uses processor time.
// The policy is the `random` strategy of docs/rules.md.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

namespace {

uint64_t state = 0x9e3779b97f4a7c15;

inline uint32_t below(uint32_t n) {
  state += 0xa0761d6478bd642f;
  __uint128_t product = (__uint128_t)state * (state ^ 0xe7037ed1a0b428db);
  return ((uint64_t)(uint32_t)((product >> 64) ^ product) * n) >> 32;
}

struct Hand {
  uint64_t held = 0;
  uint16_t copies[40] = {};
  void add(int card) { held |= 1ull << card; copies[card]++; }
  void remove(int card) { held ^= (uint64_t)(--copies[card] == 0) << card; }
};

}  // namespace

int main(int argc, char** argv) {
  long games = argc > 1 ? atol(argv[1]) : 5000000;
  uint64_t playableOn[40] = {};
  for (int up = 0; up < 40; up++)
    for (int card = 0; card < 40; card++)
      if (up / 10 == card / 10 || up % 10 == card % 10) playableOn[up] |= 1ull << card;

  long turns = 0, starterWins = 0;
  auto start = std::chrono::steady_clock::now();
  for (long game = 0; game < games; game++) {
    Hand hands[2];
    for (Hand& hand : hands)
      for (int i = 0; i < 5; i++) hand.add(below(40));
    int up = below(40);
    for (int seat = 0;; seat ^= 1) {
      turns++;
      Hand& hand = hands[seat];
      uint64_t playable = hand.held & playableOn[up];
      if (!playable) {
        hand.add(below(40));
        continue;
      }
      for (int skip = below(__builtin_popcountll(playable)); skip; skip--) playable &= playable - 1;
      up = __builtin_ctzll(playable);
      hand.remove(up);
      if (!hand.held) {
        starterWins += seat == 0;
        break;
      }
    }
  }
  double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (argc > 2 && !strcmp(argv[2], "cpu")) seconds = (double)clock() / CLOCKS_PER_SEC;
  printf("{\"games\":%ld,\"gamesPerSecond\":%.0f,\"turnsPerSecond\":%.0f,\"meanTurns\":%.3f,\"starterWinRate\":%.4f}\n",
         games, games / seconds, turns / seconds, (double)turns / games, (double)starterWins / games);
}
