// A console Uno written to the brief. Its arguments choose a manner, which must pass, or plant a fault.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <set>
#include <string>
#include <unistd.h>
#include <vector>
using namespace std;

set<string> flags;
bool on(const char *flag) { return flags.count(flag) > 0; }
const char *worded(const char *usual, const char *other) { return on("reworded") ? other : usual; }

vector<string> names;
vector<vector<string>> hands;
string up;
int turn;

string anyCard() { return {"BGRY"[rand() % 4], char('0' + rand() % (on("no-nines") ? 9 : 10))}; }

string ask(const string &prompt) {
  string word;
  (on("prompts-to-stderr") ? cerr : cout) << prompt;
  if (!(cin >> word) && !on("ignores-eof")) exit(0);
  return word;
}

void insert(vector<string> &hand, const string &card) {
  hand.push_back(card);
  stable_sort(hand.begin(), hand.end(), [](auto &a, auto &b) { return on("unsorted") ? a[0] < b[0] : a < b; });
}

string shown(const string &card) {
  const char *colours[] = {"blue", "green", "red", "yellow"};
  return on("words") ? colours[string("BGRY").find(card[0])] + card.substr(1) : card;
}

void waitForEnter() {
  if (!on("enter") && !on("wordless-enter")) return;
  cout << (on("enter") ? "Press Enter for the next turn..." : "Ready? ");
  cin.ignore(999, '\n');
  cin.get();
}

void printHand(int seat, bool star) {
  cout << names[seat] << (on("bare") ? " " : worded(": ", " :\t")) << (star ? "* " : "");
  for (auto &card : hands[seat]) cout << shown(card) << worded(" ", "  ");
  if (hands[seat].size() == 1 && !on("bare")) cout << "UNO!";
  cout << (on("bare") ? "\n\n" : worded("\n", "\r\n"));
}

void printState() {
  cout << worded("\nUp: ", "------\nUp card:  ") << shown(up) << "\n";
  if (on("reworded")) cout << "Turn: " << names[turn] << "\n";
  for (int seat = 0; seat < int(names.size()); seat++) printHand(seat, !on("no-star") && seat == turn);
}

void seatPlayers() {
  int players;
  do players = atoi(ask(worded("Please enter how many players (between 2-4) will be playing:\n", "Players? ")).c_str());
  while (players < 2 || players > (on("five-players") ? 5 : 4));
  cout << worded("Please enter each player's initials below, one line at a time:\n", "First to go out wins.\n");
  for (int seat = 0; seat < players; seat++) {
    string name = ask(worded("", "Initials> "));
    while (on("long-initials") ? name.size() < 2 : name.size() != 2) {
      name = ask("Two characters, please: ");
      if (on("asks-once")) break;
    }
    names.push_back(name);
    hands.emplace_back();
    for (int card = 0; card < (on("six-cards") ? 6 : 5); card++) insert(hands[seat], anyCard());
    if (!on("bare")) printHand(seat, false);
  }
  up = anyCard();
  turn = on("first-starts") ? 0 : rand() % players;
}

// Says whether the turn is over.
bool place(vector<string> &hand) {
  string card = ask(worded("Color: ", "colour (B/G/R/Y)?\n"));
  card += ask(worded("Value: ", "number?\n"));
  auto held = find(hand.begin(), hand.end(), card);
  if (held == hand.end() && !on("not-held")) {
    if (!on("silent")) cout << worded("You do not have that card!\n", "No such card in your hand.\n");
    return false;
  }
  bool matches = card[0] == up[0] || (card[1] == up[1] && !on("colour-only"));
  if (!matches && !on("any-card")) {
    while (on("hangs-on-misfit")) pause();
    cout << worded("That card cannot be played!\n", "It does not match.\n");
    return on("loses-turn");
  }
  if (on("both-copies")) hand.erase(remove(hand.begin(), hand.end(), card), hand.end());
  else if (held != hand.end()) hand.erase(held);
  if (!on("stale-up")) up = card;
  if (on("reworded")) cout << names[turn] << " plays " << card << ".\n";
  return true;
}

void misbehave() {
  if (on("crashes")) abort();
  while (on("floods")) cout << "Invalid Choice!\n";
  if (!on("hangs")) return;
  fork();
  if (FILE *file = fopen(getenv("PID_FILE") ? getenv("PID_FILE") : "/dev/null", "a")) {
    fprintf(file, "%d\n", getpid());
    fclose(file);
  }
  for (;;) pause();
}

bool takeTurn() {
  string prompt = on("reworded") ? names[turn] + ", (D)raw or (P)lace? " : "Action (D or P): ";
  string action = ask(prompt);
  while (action != "D" && action != "P" && !on("any-action")) action = ask("Invalid Choice!\n" + prompt);
  static int moves = 0;
  if (on("slow") && ++moves % 7 == 0) usleep(1500000);
  if (action == "P") return place(hands[turn]);
  misbehave();
  for (int drawn = 0; drawn < (on("draws-two") ? 2 : 1); drawn++) insert(hands[turn], anyCard());
  return !on("draw-keeps-turn");
}

// With RUNS_FILE, in which it counts its runs, every run has other cards and yet a test has the same each time.
unsigned seed() {
  if (on("clock")) return time(NULL);
  FILE *runs = getenv("RUNS_FILE") ? fopen(getenv("RUNS_FILE"), "a") : nullptr;
  if (!runs) return time(NULL) + 7919 * getpid();
  fputc('.', runs);
  long run = ftell(runs);
  fclose(runs);
  return 7919 * run;
}

int main(int count, char **words) {
  flags.insert(words + 1, words + count);
  srand(seed());
  if (on("buffered")) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
  }
  seatPlayers();
  int players = names.size(), mover;
  printState();
  for (;;) {
    mover = turn;
    bool isOver = takeTurn();
    if (isOver) turn = (turn + (on("backwards") ? players - 1 : 1)) % players;
    if (hands[mover].size() == (on("early-win") ? 1 : 0)) break;
    waitForEnter();
    if (isOver || !on("bare")) printState();
  }
  if (on("reworded")) printState();
  string winner = names[on("wrong-winner") ? turn : mover];
  cout << (on("reworded") ? "The winner is... " + winner + "\n" : "***GAME OVER***\n" + winner + " Wins!\n");
  if (on("reworded")) ask("Press a key. ");
}
